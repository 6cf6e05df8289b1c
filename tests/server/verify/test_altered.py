"""Alter one field of a real record, and expect to be told which."""

import json
import re
from collections import defaultdict
from random import Random

import pytest

from server.verify.report import verify
from tests.server.verify.samples import (
    SEEDS,
    checkers_game,
    chinczyk_game,
    classic_game,
    jenga_game,
    logged_cup,
    unruly_cup,
)

OPPOSITES = {
    **{"lot": "turn", "turn": "lot", "over": "cancelled", "cancelled": "over"},
    **{"played": "ruling", "walkover": "played", "ruling": "played", "tie_break": "played"},
    **{"knockout": "final", "final": "knockout", "huff": "forced", "russian": "english"},
    **{"same-pawn": "any-pawn", "loose": "stuck", "tight": "loose", "stuck": "loose"},
}


def leaves(value, path=(), kind=""):
    """Each plain value's path, and its kind: the path with types in place of indexes."""
    if isinstance(value, dict):
        label = value.get("kind") or value.get("type")
        for key, inner in value.items():
            if inner is not label:
                yield from leaves(inner, (*path, key), f"{kind}{f':{label}' * bool(label)}.{key}")
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from leaves(inner, (*path, index), kind)
    else:
        yield path, kind


def other_than(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, float):
        return value + 0.5
    if isinstance(value, int):
        return value - 1 if value else 1
    if value is None:
        return 0
    return OPPOSITES.get(value) or value[:-1] + ("3" if value.endswith("1") else "1")


def parent_of(file, path):
    for step in path[:-1]:
        file = file[step]
    return file


def altered(data, path, change=other_than):
    file = json.loads(data)
    parent = parent_of(file, path)
    parent[path[-1]] = change(parent[path[-1]])
    return json.dumps(file).encode()


def one_of_each_kind(records, random):
    kinds = defaultdict(list)
    for data in records:
        for path, kind in leaves(json.loads(data)):
            kinds[re.sub(r"\.([rt])-\w+", r".\1", kind)].append((data, path))
    return [(kind, *random.choice(found)) for kind, found in kinds.items()]


# What docs/programmer/fairness.md says cannot be caught, or only if it changes what follows.
CHOSEN = r"spent|move:|pawn_moved\.pawn|outcome\.winner|time_added"
LONE = rf"{CHOSEN}|\.id|\.name|\.rules|\.first_by|\.shared_device"
WORDS = r"signature|lot\.phrase|note:(add_time|take_back|venue|replay|dispute)"
LABELS = r"note:(round_started|result|undo|reinstate)|rewound\.(open_round|members\.(left|disq))"
IN_A_CUP = rf"{CHOSEN}|{LABELS}|{WORDS}|called\.by_lot|(tournament|cups)\.(name|commitment|entries)"


@pytest.mark.parametrize("game", [checkers_game, chinczyk_game, classic_game, jenga_game])
def test_each_kind_of_field_in_a_game_is_guarded_and_a_move_is_named_by_its_number(game):
    record, named = json.loads(game())["game"], 0
    log, names = record["log"], " – ".join(player["name"] for player in record["players"])
    assert verify(game(), physics=False).verdict == "ok"
    for kind, data, path in one_of_each_kind([game()], Random(1)):
        slow = game is jenga_game and "play" in kind and not re.search(r"exact|\.feel", kind)
        if slow or re.search(LONE, kind):
            continue
        report = verify(altered(data, path), physics="play" in kind)
        assert report.verdict != "ok", kind
        if report.verdict == "altered" and path[1] == "log":
            earlier = sum("play" in step for step in log[: path[2]])
            assert report.where == f"game r-1 ({names}), move {earlier + 1}", kind
            named += 1
    assert named >= 3


def test_each_kind_of_field_in_a_tournament_is_guarded_and_its_cup_or_game_is_named():
    records, caught = [unruly_cup(seed).record() for seed in SEEDS], 0
    for kind, data, path in one_of_each_kind(records, Random(2)):
        if re.search(IN_A_CUP, kind):
            continue
        report = verify(altered(data, path))
        assert report.verdict != "ok", kind
        if report.verdict == "altered":
            caught += 1
            if path[1] == "games" and path[3] == "log":
                assert json.loads(data)["tournament"]["games"][path[2]]["id"] in report.where
            elif path[1] == "cups" and "lot." in kind:
                assert f"step {path[4] + 1} (" in report.where, kind
    assert caught > 150


def test_the_events_that_matter_in_a_transfer_file_are_guarded():
    matter = (
        r":(drawn|reseeded|entered_late|game_started|game_ended|cup_ended|left)\.(?!at|wall|absent)"
        r"|rolled\."
        r"|decided\.(match|winner|how)|lot\.(seed|commitment|among|order)|cup_added\.seed"
        r"|started\.(salt|swap)|readied\.entropy|piece_moved\.|moved\.seat|opened\.players\.entry"
    )
    files = [unruly_cup(seed).transfer() for seed in SEEDS]
    chosen = [each for each in one_of_each_kind(files, Random(3)) if re.search(matter, each[0])]
    assert len(chosen) > 40
    assert [
        kind for kind, data, path in chosen if verify(altered(data, path)).verdict == "ok"
    ] == []


def test_a_step_or_a_game_that_is_dropped_or_doubled_is_caught():
    random = Random(4)
    for seed in SEEDS:
        for doubled in (False, True):
            file = json.loads(unruly_cup(seed).record())
            tournament = file["tournament"]
            log, games = tournament["cups"][0]["log"], tournament["games"]
            firm = [step for step in log if step["type"] in ("drawn", "game_ended", "decided")]
            played = [
                game for game in games if (game["outcome"] or {}).get("reason") == "agreement"
            ]
            chosen = random.choice(firm + played)
            within = games if chosen in games else log
            within.insert(within.index(chosen), chosen) if doubled else within.remove(chosen)
            assert verify(json.dumps(file).encode()).verdict == "altered", (seed, chosen)


def test_the_first_of_two_altered_rolls_is_named_with_the_face_that_was_due():
    file = json.loads(chinczyk_game())
    rolls = [(n, s["play"]) for n, s in enumerate(file["game"]["log"], 1) if "die" in s["play"]]
    (number, roll), due = rolls[5], rolls[5][1]["die"]
    roll["die"], rolls[9][1]["die"] = due % 6 + 1, 7
    report = verify(json.dumps(file).encode())
    assert report.where.endswith(f"move {number}")
    assert report.what == f"play.die is {due % 6 + 1}, but the seed and the rules give {due}"


def test_the_first_mover_at_a_table_must_follow_from_the_draw():
    run = logged_cup(2, venue="table")
    run.judge("draw", cup=0)
    run.win(0)
    file = json.loads(run.world.record())
    steps = {step["type"]: step for step in file["tournament"]["cups"][0]["log"]}
    assert verify(run.world.record()).tally.first_moves == 1
    steps["game_started"]["first"] ^= 1
    assert "the draw's seed gives" in verify(json.dumps(file).encode()).what
    del steps["called"]["by_lot"]  # as in a record from before the field
    assert verify(json.dumps(file).encode()).verdict == "ok"


def test_a_call_to_a_room_says_nothing_of_a_tables_lot():
    run = logged_cup(2)
    run.judge("draw", cup=0)
    run.win(0)
    file = json.loads(run.world.record())
    called = next(s for s in file["tournament"]["cups"][0]["log"] if s["type"] == "called")
    assert "by_lot" not in called
    called["by_lot"] = True
    assert verify(json.dumps(file).encode()).verdict == "altered"


def test_a_move_made_after_the_flag_and_a_flag_that_never_fell_are_caught():
    late = verify(altered(checkers_game(), ("game", "log", 2, "spent"), lambda _: 700_000))
    assert (late.where[-6:], late.what) == ("move 3", "it was made after time ran out")
    file = json.loads(checkers_game())
    file["game"] |= {"log": [], "outcome": {"winner": 1, "reason": "time", "spent": 599_999}}
    assert "neither the board nor the clock" in verify(json.dumps(file).encode()).what
    file["game"]["outcome"]["spent"] += 1
    assert verify(json.dumps(file).encode()).verdict == "ok"


def test_a_difference_in_the_physics_is_not_called_a_certain_alteration():
    path = next(path for path, kind in leaves(json.loads(jenga_game())) if kind.endswith("exact"))
    assert "another platform" in verify(altered(jenga_game(), path)).what


def test_no_value_of_any_shape_in_any_place_gets_a_traceback():
    random = Random(5)
    hostile = [None, -1, 2**40, 10**30, 1e308, "", "\ud800", "a1:z9", [], [[]], {}, [0] * 9, True]
    world, seen = unruly_cup(SEEDS[1]), set()
    for data in (chinczyk_game(), jenga_game(), world.record(), world.transfer()):
        paths = [path for path, _ in leaves(json.loads(data))]
        for path in random.sample(paths, 40):
            cut = path[: random.choice([len(path), random.randint(1, len(path))])]
            seen.add(verify(altered(data, cut, lambda _: random.choice(hostile)), False).verdict)
    assert seen >= {"altered", "unreadable"}
