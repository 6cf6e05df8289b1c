"""Those who are not judges cannot flood the public record."""

from contextlib import suppress
from random import Random

import pytest

from engine.refusal import Refusal
from engine.tournament import record_limit
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


def claim(run, entry, *devices):
    for device in devices:
        run.world.do(T, device, "claim_card", code=run.state.entries[entry].card)


def lines(run):
    return [(note["kind"], note["entries"], note["repeats"]) for note in run.view["record"]]


def tap(run, who, action, match=0):
    match = run.cup.matches[match]
    turn = match.table.turn if match.table else 0
    where = {"cup": 0, "match": match.id, "attempt": match.attempt, "turn": turn}
    run.world.do(T, who, "referee", action=action, **where)


def with_referee(players):
    run = CupRun.drawn(players, games=("jenga",))
    run.world.do(T, "referee", "accept_invitation", code=run.state.referee_code)
    return run


def test_a_card_claimed_by_turns_is_counted_and_hides_no_other():
    run = CupRun(2)
    claim(run, 0, *"ab" * 10)
    claim(run, 1, "thief")
    first = ("new_device", [0], 0)
    assert lines(run) == [first, first, ("new_device", [0], 17), ("new_device", [1], 0)]
    assert run.world.you(T, "b")["entry"] == 0
    run.judge("new_card", entry=0)
    claim(run, 0, "a", "b")
    assert lines(run)[4:] == [("new_card", [0], 0), first]


def test_on_a_crowded_record_each_card_still_gets_its_first_line(monkeypatch):
    monkeypatch.setattr(record_limit, "CROWDED", 2)
    run = CupRun(4)
    for entry in range(4):
        claim(run, entry, *[f"a{entry}", f"b{entry}"] * 3)
    assert lines(run)[3:] == [("new_device", [entry], 5) for entry in (1, 2, 3)]


def test_a_fall_is_undone_three_times_and_then_only_by_a_judge():
    run = with_referee(4)
    tap(run, "referee", "start")
    for _ in range(3):
        tap(run, "referee", "fell")
        tap(run, "referee", "undo")
    tap(run, "referee", "fell")
    with refused("needs_judge"):
        tap(run, "referee", "undo")
    assert (run.record(), run.cup.matches[0].status) == (["draw", *["undo"] * 3], "finished")
    run.judge("undo_result", cup=0, match=0)
    tap(run, "referee", "fell")
    tap(run, "referee", "undo")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_visitors_do_the_record_stays_short(seed):
    run, random = with_referee(4), Random(seed)
    for _ in range(300):
        entry, match = random.randrange(4), random.randrange(len(run.cup.matches))
        who = random.choice(["referee", run.state.entries[entry].person])
        with suppress(Refusal):
            if (roll := random.random()) < 0.3:
                claim(run, entry, f"phone {random.random()}")
            elif roll < 0.305:
                run.world.do(T, who, "withdraw", cup=0, entry=entry)
            else:
                for action in ("start", "fell", "undo"):
                    tap(run, who, action, match)
    assert sum(note["repeats"] for note in run.view["record"]) > 50
    assert len(run.record()) <= 1 + 4 * (3 + 1) + 3 * len(run.cup.matches)
