import json
from random import Random

import pytest

from engine.checkers.board import after
from engine.checkers.moves import legal_moves, perft, pseudo_legal_moves
from engine.checkers.notation import ALGEBRAIC, FenError
from engine.checkers.variants import VARIANTS
from tests.paths import DATA


def positions(name):
    return [json.loads(line) for line in (DATA / "checkers" / name).read_text().splitlines()]


def moves(fen, variant):
    return sorted(variant.notation.by_text(legal_moves(variant.notation.read_fen(fen), variant)))


@pytest.mark.parametrize("case", positions("named.jsonl"), ids=lambda case: case["name"])
def test_named_position(case):
    assert moves(case["fen"], VARIANTS[case["rules"]]) == case["moves"]


@pytest.mark.parametrize("file", ["random.jsonl", "international.jsonl"])
def test_random_positions(file):
    cases = positions(file)
    assert len(cases) >= 100
    for case in cases:
        assert moves(case["fen"], VARIANTS[case["rules"]]) == case["moves"], case["fen"]


@pytest.mark.parametrize("rules", VARIANTS)
def test_perft_equals_the_published_counts(rules):
    published = json.loads((DATA / "checkers" / "perft.json").read_text())[rules]
    start = VARIANTS[rules].opening()
    counts = [count for count in published if count < 200_000]
    assert [perft(start, VARIANTS[rules], n + 1) for n in range(len(counts))] == counts


def test_a_chain_cannot_be_left_half_way():
    assert moves("W:Wh6:Bg7,c5,d2", VARIANTS["russian"]) == ["h6:f8:b4:e1"]


def test_two_routes_to_one_square_take_different_men():
    routes = legal_moves(ALGEBRAIC.read_fen("W:WKh4:Bf6,c5,b6,c3"), VARIANTS["russian"])
    for end in ("d2", "e1"):
        assert (
            len({route.taken for route in routes if ALGEBRAIC.write_move(route).endswith(end)}) == 2
        )


@pytest.mark.parametrize("rules", VARIANTS)
def test_random_games_keep_the_board_sound(rules):
    variant, random = VARIANTS[rules], Random(rules)
    for _ in range(30):
        position = variant.opening()
        for _ in range(150):
            routes = legal_moves(position, variant)
            if not routes:
                break
            assert set(routes) <= set(pseudo_legal_moves(position, variant))
            route, before = random.choice(routes), (position.white | position.black).bit_count()
            position = after(position, route)
            assert not position.white & position.black
            assert (position.white | position.black).bit_count() == before - route.taken.bit_count()
            assert variant.notation.read_fen(variant.notation.write_fen(position)) == position


@pytest.mark.parametrize("typed", [' "w:bD4, f6 : wKe1,c3." ', "W:WC3,KE1:BD4,F6,\r\n"])
def test_a_fen_as_people_type_it(typed):
    assert ALGEBRAIC.write_fen(ALGEBRAIC.read_fen(typed)) == "W:Wc3,Ke1:Bd4,f6"


@pytest.mark.parametrize(
    ("fen", "cause"),
    [("W:Wc3", "both sides"), ("W:Wc4:B", "'c4' is not a dark"), ("W:Wc3:Bc3", "two pieces")],
)
def test_a_bad_fen_names_its_cause(fen, cause):
    with pytest.raises(FenError, match=cause):
        ALGEBRAIC.read_fen(fen)


def test_a_mangled_fen_is_read_or_refused():
    random, verdicts = Random(1), set()
    for _ in range(3000):
        letters = list("W:Wc3,Ke1,a1:Bd4,f6")
        for _ in range(random.randint(1, 3)):
            letters[random.randrange(len(letters))] = random.choice([*"WBK:,.a1h8é\0 ", ""])
        try:
            position = ALGEBRAIC.read_fen("".join(letters))
        except FenError:
            verdicts.add("refused")
        else:
            verdicts.add("read")
            assert ALGEBRAIC.read_fen(ALGEBRAIC.write_fen(position)) == position
    assert verdicts == {"read", "refused"}
