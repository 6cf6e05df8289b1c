"""PDN as people and programs write it. The games here were made up for these tests."""

from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from engine.refusal import Refusal
from server.games.checkers.pdn import model, reader
from server.games.checkers.pdn.reader import list_games, open_game
from tests.server.files.roster.reading import EXPECTED, MISREAD

RUSSIAN = "1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. e3-d4 e5:c3"
ENGLISH = "1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25"
TAGS = '[Event "E"]\n[White "W"]\n[Black "B"]\n'


def games(text, rules=None):
    return list_games(text.encode(), rules).games


def moves(text):
    game = open_game(text.encode(), 1)
    assert game.problem is None
    return [step.play.move for step in game.history]


@pytest.fixture(autouse=True)
def _without_reviews(monkeypatch):
    monkeypatch.setattr(reader, "review", lambda *_: model.Review(None))


@pytest.mark.parametrize(
    "written",
    [
        "1.c3-d4 f6-e5 2.d4xf6 g7xe5 3.e3-d4 e5xc3 *",
        "c3d4 f6e5 d4f6 g7e5 e3d4 e5c3",
        "1. cd4 fe5 2. d:f6 g:e5 3. ed4 e:c3",
        "1) C3-D4, F6-E5; 2) D4-F6, G7×E5; 3) E3–D4, E5 x C3.",
        "1. с3-d4 f6-е5 2. d4хf6 g7:е5 3. е3 - d4 е5:с3 1:0",  # with Cyrillic lookalikes
        "01. 22-18 11-15 02. 18x11 08x15 03. 23-18 15x22",
        "1. 2218 1115 2. 1811 0815 3. 2318 1522",
        "1. c3-d4! $1 1... f6-e5(?) 2. d4:f6* g7:e5 * 3. e3-d4?! 3. ... e5:c3 +- 2-0",
        "1. c3-d4 {a (b 1-0} f6-e5 (1... b6-a5 {)} (1... h6-g5 1-0) 2. a3-b4) 2. d4:f6 g7:e5\n"
        "% 9. a1-b2\n3. e3-d4 {a {b} c3-b4} e5:c3 ; so 4. b2:d4",
        '1. c3-d4 f6-e5 {as in\n[Event "Other"]\n} 2. d4:f6 g7:e5 [diagram 1] 3. e3-d4 e5:c3',
        "Played on 10-12 May.\n1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. e3-d4 e5:c3 4. resigns 0-1 (3-4)",
        "1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. e3-d4 e5:c3 4. - - 5. - - ½-½",
        '[FEN "W:W21-32:B1-12."]\n' + RUSSIAN,
        '[FEN ""]\n[SetUp "0"]\n' + RUSSIAN,
        '/FEN "W:B1-12:W21-32:H0:F1"/ ' + RUSSIAN,
        '[FEN "W:W:W21-32:B1-12"]\n' + RUSSIAN,
        '[FEN "B:W:B1-12:W21-32:H0:F1"]\n' + RUSSIAN,
        '[FEN "W:B:W21-32:B1-12"]\n' + RUSSIAN,
        '[FEN "W:WW21-31,W32:BB1-12"]\n' + RUSSIAN,
        '[FEN "W:W21-24:B1-8,b6,10-12:W25-32"]\n' + RUSSIAN,
        "1. c3-d4good f6-e5!Best 2. d4:f6forced g7:e5,then 3. e3-d4A e5:c3wins 0-1resigns",
        "1. c3-d4 replyf6-e5 now2. d4:f6 forced.g7:e5 3. e3-d4-weak ответe5:c3и всё",
        "1. 22-18Opening 11-15(a) 2. 18x11takes and8x15 Then3.23-18 so:15x22White resigns",
    ],
)
@pytest.mark.parametrize("tags", [TAGS, ""])
def test_a_game_reads_the_same_however_it_is_written(tags, written):
    assert len(games(tags + written)) == 1
    assert moves(tags + written) == ["c3-d4", "f6-e5", "d4:f6", "g7:e5", "e3-d4", "e5:c3"]


@pytest.mark.parametrize(
    ("name", "encodings"),
    [
        ("Łucja Żółć, Świętosław Gęś", "utf-8 utf-8-sig utf-16 utf-16-be utf-32 cp1250 cp852"),
        ("Иванов Пётр, Соколова Анна", "utf-8 utf-16-le cp1251 cp866 koi8_r"),
        ("René Müller", "cp1252"),
        ("Hélène Lefèvre, Benoît Lemaître", "cp1252"),
        ("Iñaki Muñoz, João Gonçalves", "cp1252"),
        ("Søren Kjær, Håkan Öberg", "cp1252"),
        ("Stępień, Kamiński", "cp1250 iso8859_2 cp852"),
        ("ŁUKASZ WRÓBEL-KAMIŃSKI", "cp852"),
        ("Łucja Żółć", "cp1250 iso8859_2 cp852"),
        ("Jiří Dvořák, Němeček", "cp1250"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_names_survive_every_encoding(name, encodings, newline):
    text = f'% saved\n[White "{name}"]\n\n{RUSSIAN} 1-0\n\x1a'.replace("\n", newline)
    for encoding in encodings.split():
        (game,) = list_games(text.encode(encoding)).games
        assert (encoding, game.white, game.plies) == (encoding, name, 6)


def test_a_name_that_chardet_takes_for_western_is_read_once_its_encoding_is_named():
    data = f'[White "ŁUKASZ WRÓBEL-KAMIŃSKI"] {RUSSIAN} *'.encode("cp1250")
    assert list_games(data, None, "cp1250").games[0].white == "ŁUKASZ WRÓBEL-KAMIŃSKI"


@pytest.mark.parametrize("name", ["Smith", "José Müller"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_halves_and_crosses_survive_a_western_code_page(name, encoding):
    (game,) = list_games(
        f'[White "{name}"] 1. 11-15 22-18 2. 15×22 25×18 ½-½'.encode(encoding)
    ).games
    assert (game.white, game.plies, game.result) == (name, 4, "1/2-1/2")


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2", "cp852", "mac-latin2"])
def test_the_code_page_of_a_whole_tournament_is_detected_and_named(encoding):
    players = [person["name"] for person in EXPECTED]
    text = "".join(f'[White "{a}"]\n[Black "{b}"]\n{RUSSIAN} *\n' for a, b in pairwise(players))
    listing = list_games(text.encode(encoding))
    assert (listing.encoding, [game.white for game in listing.games]) == (encoding, players[:-1])


def test_utf8_that_is_cut_short_is_still_utf8():
    (game,) = list_games(f'[White "Иванов Пётр"] {RUSSIAN} * Конец'.encode()[:-1]).games
    assert game.white == "Иванов Пётр"


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        (r'[White "A \"B\" \\"]', 'A "B" \\'),
        ('[White "A "B" C"]', 'A "B" C'),
        ("[white   “A B” ]", "A B"),
        ('[White "A B', "A B"),
        ("[White A B]", "A B"),
        ('[White "A [b] {c"]', "A [b] {c"),
        ('[White "\x1b[2JA\u202e"]', "[2JA"),
        ('[White "?"]', ""),
    ],
)
def test_tags_are_read_with_any_quotes_and_stay_text(tag, name):
    (game,) = games(f'[Event "E"]\n{tag}\n[Black "B"]\n{RUSSIAN}')
    assert (game.white, game.black, game.plies) == (name, "B", 6)


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        (f"{RUSSIAN} 1-0 {RUSSIAN} * {RUSSIAN}", [6, 6, 6]),
        (f"{RUSSIAN}\n\n{RUSSIAN}", [6, 6]),
        (f"{TAGS}{RUSSIAN}\n\ufeff{TAGS}1. c3-d4", [6, 1]),
        (f"{TAGS}\n{TAGS}*\n{TAGS}1. 2-0", [0, 0, 0]),
        (f'{TAGS}[Note "a"]\n[Note "b"]\n{RUSSIAN}', [6]),
        (f"My games :(\n1. Openings\n10-12 May\n{TAGS}{RUSSIAN} 1-0\n5-6 June, at 12:30", [6]),
        (f"{TAGS}{RUSSIAN} 1-0\n{TAGS}{ENGLISH} 0-1", [6, 6]),
    ],
)
def test_games_are_told_apart_without_tags_or_results(text, plies):
    assert [(game.plies, game.problem) for game in games(text)] == [(n, None) for n in plies]


@pytest.mark.parametrize(
    ("written", "result", "winner"),
    [
        ("1-0", "1-0", 0),
        ("0:2", "0-1", 1),
        ("1-1", "1/2-1/2", None),
        ("1/2", "1/2-1/2", None),
        ("0-0", "0-0", None),
        ("*", "*", None),
    ],
)
def test_results_have_one_spelling_and_count_from_the_first_mover(written, result, winner):
    for text in (f'{TAGS}[Result "{written}"] {ENGLISH}', f"{TAGS}{ENGLISH} {written}"):
        game = open_game(text.encode(), 1)
        assert (game.result, game.winner, game.seats) == (result, winner, ("B", "W"))


def test_the_rules_are_as_asked_or_as_tagged_or_as_most_of_the_file_plays():
    def rules(text, asked=None):
        return [(game.rules.moves, not game.problem) for game in games(text, asked)]

    crowned_late = '[FEN "W:Wb6:Bc7,f6"] 1. b6xd8 f6-g5 *'
    assert rules(ENGLISH) == [("english", True)]
    assert rules(f"{crowned_late} {RUSSIAN}") == [("brazilian", True)] * 2
    assert rules(f'[GameType "25"] {crowned_late}') == [("russian", False)]
    assert rules(f'[GameType "25"] {crowned_late}', "brazilian") == [("brazilian", True)]
    assert rules(f'[Variant "Brazilian"] {RUSSIAN}') == [("brazilian", True)]
    assert rules('[FEN "B:W18,K9:B1"] *') == [("english", True)]
    flies = '[FEN "W:WK29:B1"] 1. 29-4 *'
    assert rules(f"{ENGLISH} * {flies} {ENGLISH}")[1] == ("english", False)


@pytest.mark.parametrize("written", ["c1:g5", "c1xe3xg5", "c1xd2xf4xg5", "30x23x16"])
def test_a_capture_is_given_by_its_ends_its_path_or_its_victims(written):
    assert moves(f'[GameType "25"] [FEN "W:Wc1:Bd2,f4,b8"] 1. {written}') == ["c1:e3:g5"]


def test_a_doubled_side_to_move_is_not_taken_for_a_side_without_pieces():
    (game,) = list_games((MISREAD / "fen-doubled.pdn").read_bytes()).games
    assert (game.plies, game.problem) == (2, None)
    assert moves('[FEN "B:B:W29:B4"] 1. 4-8') == moves('[FEN "W:B:W29:B4"] 1. 4-8') == ["h8-g7"]


def test_a_setup_may_leave_the_side_to_move_to_the_first_move():
    assert moves('[FEN "?:W29:B4"] 1. 29-25 4-8') == ["a1-b2", "h8-g7"]
    assert moves('[FEN "?:W29:B4"] 1. 4-8') == ["h8-g7"]


@pytest.mark.parametrize(
    ("bad", "expected"),
    [
        ("1. c3-d4 f6-e5 2. d4-c5", (2, "d4-c5", "illegal_move", 2)),
        ("c3-d4 b6-a5 a3-b4 a5:c3", (2, "a5:c3", "illegal_move", 3)),
        ("1. c3-d4 f6-e4", (1, "f6-e4", "illegal_move", 1)),
        ("1. c3-d4 {[%huff d4]}", (1, "d4", "illegal_move", 1)),
        ('[FEN "W:We1:Bd2,f2,d4,f4"] 17. e1:e5', (17, "e1:e5", "illegal_move", 0)),
        ('[FEN "W:W31:B26,27,18,19"] 7. 31x15', (7, "31x15", "ambiguous_move", 0)),
        ("1. c3-d4 f6-e", (1, "f6-e", "unreadable", 1)),
        ("1. c3-d4 f6-e5 2. d4?f6", (2, "d4?f6", "unreadable", 2)),
        ("1. c3-d4 {so f6-e5", (1, "{", "unreadable", 1)),
        ("1. c3-d4 (1. a3-b4 f6-e5", (1, "(", "unreadable", 1)),
        ('[FEN "W:W5,5:B1"]', (0, "W:W5,5:B1", "bad_setup", 0)),
        ('1. c3-d4 /FEN "W:W5:B1"/', (1, "W:W5:B1", "bad_setup", 1)),
        ('[GameType "22"] 1. 22-18', (0, "22", "other_board", 0)),
        ('[GameType "20,W,8,8,N2,0"] 1. 22-18', (0, "20,W,8,8,N2,0", "other_board", 0)),
        ("1. 32-28 19-23 2. 31-27", (2, "31-27", "illegal_move", 2)),
        ("1. c3-d4 " + "(" * 101 + ")" * 101, (1, "(", "too_long", 1)),
        (
            '[FEN "W:WKc1:BKf8"] ' + "c1-d2 f8-e7 d2-c1 e7-f8 " * 501,
            (1001, "c1-d2", "too_long", 2000),
        ),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_one_bad_game_is_named_and_the_rest_open(bad, expected):
    first, game, last = games(f"{TAGS}{RUSSIAN} *\n{TAGS}{bad} *\n{TAGS}{RUSSIAN}")
    assert (game.problem.move, game.problem.text, game.problem.cause, game.plies) == expected
    assert [(each.plies, each.problem) for each in (first, last)] == [(6, None)] * 2


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b'[GameType "20,W,10,10,N2,0"] 1. 32-28 *', "10×10 international"),
        (b'[Event "a"] 1. 33-29 19-23 * [Event "forfeit"] 2-0', "10×10 international"),
        (b'[FEN "W:W31-50:B1-20"] *', "10×10 international"),
        (b'[Event "a"] 1. e4 e5 2. Nf3', "chess"),
        (b"PK\x03\x04", "ZIP"),
        (bytes(range(256)), "binary"),
        (b"", "no PDN game"),
        (b"Dear Ala,\nhere are the games (at last.", "no PDN game"),
    ],
)
def test_a_file_of_no_use_is_refused_by_name(data, named):
    with pytest.raises(Refusal, match=f"^bad_file: .*{named}"):
        list_games(data, "russian")


@pytest.mark.parametrize(
    ("limit", "value", "named"),
    [
        ("reader.MOST_BYTES", 50, "too_large"),
        ("reader.MOST_SECONDS", -1, "s to read"),
        ("scanner.MOST_GAMES", 1, "more than 1 games"),
    ],
)
def test_a_file_beyond_a_limit_is_refused(monkeypatch, limit, value, named):
    monkeypatch.setattr(f"server.games.checkers.pdn.{limit}", value)
    with pytest.raises(Refusal, match=named):
        games(f"{RUSSIAN} * {RUSSIAN}")


def test_any_damage_gives_a_result_or_a_named_refusal():
    sample = (
        f'{TAGS}[GameType "25,W,8,8,A0,0"]\n[Capture "huff"]\n[TimeControl "60+5"]\n{RUSSIAN}\n'
        '{[%move a3-b4] [%huff b2]} /FEN "B:W1:B2"/ 1-0\n'
        f'[Result "1/2-1/2"]\n[FEN "B:W21-32:B1-12"]\n{ENGLISH} (3. 9-13 $2) {{Łoś}} *'
    ).encode()
    pieces = [*(bytes([b]) for b in b'[]{}()"\\/*%;:x-.,K09ah \n\0\xff'), "²٣½İ".encode(), b"c-"]
    random, seen = Random(5), set()
    for _ in range(800):
        data = bytearray(sample)
        for _ in range(random.randint(1, 6)):
            at, source = random.randrange(len(data) + 1), random.randrange(len(sample))
            inserted = random.choice([random.choice(pieces), sample[source : source + 12], b""])
            data[at : at + random.choice([0, 1, 1, 5, 150])] = inserted
        try:
            for entry in list_games(bytes(data)).games:
                game = open_game(bytes(data), entry.number)
                assert len(game.positions) == len(game.history) + 1 > entry.plies
                seen.add(entry.problem and entry.problem.cause)
        except Refusal as refusal:
            seen.add(refusal.code)
    assert seen >= {None, "bad_file", *get_args(model.PdnCause)} - {"ambiguous_move", "too_long"}
