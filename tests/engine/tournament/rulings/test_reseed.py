from contextlib import suppress
from itertools import permutations

import pytest

from engine.refusal import Refusal
from engine.tournament.questions import PreviewReseed
from engine.tournament.rulings.reseed import preview
from tests.cases import quick_first
from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


def places(run, match):
    return list(run.cup.matches[match].places)


def test_only_unstarted_places_move_and_not_known_yet_never_becomes_a_bye():
    outcomes = set()
    for seed in range(8):
        run = CupRun.drawn(13, seed=seed)  # match 0 is preliminary, and feeds match 1
        run.win(2)
        run.start(3)
        before = run.view["cups"][0]["matches"]
        shown = preview(run.state, PreviewReseed(0, 1))
        assert [side.place for side in shown.fixed] == places(run, 2) + places(run, 3)
        assert len(shown.movable) == 8

        run.judge("redraw", cup=0, round=1)
        after = run.view["cups"][0]["matches"]
        assert [after[n] for n in (0, 2, 3)] == [before[n] for n in (0, 2, 3)]
        (waiting,) = [m for m in after[1:7] if any(side["entry"] is None for side in m["sides"])]
        assert waiting["status"] == "pending"
        winner = run.win(0)
        assert winner in run.pair(waiting["id"])
        outcomes.add(waiting["id"])
    assert len(outcomes) > 1


def test_a_swap_cancels_the_calls_and_stays_on_the_record():
    run = CupRun.drawn(6)
    (a, b), (c, d), old_room, other_room = run.pair(0), run.pair(1), run.room(0), run.room(2)
    run.judge("swap", cup=0, places=[places(run, 0)[0], places(run, 1)[1]], reason="fairness")
    assert (run.pair(0), run.pair(1)) == ([d, b], [c, a])
    assert run.world.view(old_room)["phase"] == "cancelled"
    assert sorted(run.world.seated(run.room(0))) == sorted([f"p{d}", f"p{b}"])
    assert run.room(2) == other_room
    note = run.view["record"][-1]
    assert (note["kind"], note["signature"]["reason"]) == ("swap", "fairness")
    assert [[side["entry"] for side in pair] for pair in note["before"]] == [[a, b], [c, d]]
    assert [[side["entry"] for side in pair] for pair in note["after"]] == [[d, b], [c, a]]


def test_redrawing_the_preliminary_round_draws_the_byes_again():
    run = CupRun.drawn(4, judged=True)
    playing = set()
    for _ in range(12):
        run.judge("redraw", cup=0, round=0)
        playing.update(run.pair(0))
    assert playing == {0, 1, 2, 3}


def test_what_cannot_be_reseeded():
    run = CupRun(12)
    with refused("not_drawn"):
        run.judge("redraw", cup=0, round=1)
    run.judge("draw", cup=0)
    run.start(0)
    for code, pair in [
        ("place_fixed", [places(run, 0)[0], places(run, 1)[0]]),
        ("place_fixed", [places(run, 1)[0], places(run, 8)[0]]),
        ("nothing_to_move", places(run, 1)),
        ("not_found", [0, 999]),
    ]:
        with refused(code):
            run.judge("swap", cup=0, places=pair)
    for round_ in (0, 3, 9):
        with refused("nothing_to_move"):
            run.judge("redraw", cup=0, round=round_)
    run.world.holds_mail = True
    run.judge("redraw", cup=0, round=1)
    with refused("reseed_pending"):
        run.judge("redraw", cup=0, round=2)


def test_a_reseed_racing_with_ready_either_starts_the_game_or_changes_the_pair():
    results = set()
    for order in set(permutations(["ready", "swap", "mail", "mail"])):
        run = CupRun.drawn(6)
        (a, b), room = run.pair(0), run.room(0)
        run.world.do(room, f"p{a}", "ready")
        run.world.holds_mail = True
        swap = [places(run, 0)[0], places(run, 1)[0]]
        for step in order:
            with suppress(Refusal):
                if step == "ready":
                    run.world.do(room, f"p{b}", "ready")
                elif step == "swap":
                    run.judge("swap", cup=0, places=swap)
                else:
                    run.world.deliver(1)
        run.world.deliver()
        started, changed = run.world.view(room)["phase"] == "playing", run.pair(0) != [a, b]
        assert started != changed
        assert len(run.matches("called") + run.matches("playing")) == 3
        results.add(run.record()[-1])
    assert results == {"draw", "swap", "reseed_dropped"}


def reseed_at_random(run):
    random, round_ = run.world.random, run.world.random.randint(0, run.cup.last_round)
    movable = [side.place for side in preview(run.state, PreviewReseed(0, round_)).movable]
    before = run.cup
    with suppress(Refusal):
        if random.random() < 0.5 and len(movable) > 1:
            run.judge("swap", cup=0, places=random.sample(movable, 2))
        else:
            run.judge("redraw", cup=0, round=round_)
    if run.cup is not before:
        started = [match for match in before.matches.values() if match.started]
        assert [run.pair(match.id) for match in started] == [*map(before.players, started)]


@pytest.mark.parametrize("count", quick_first([*range(2, 27), 47, 48, 49, 60, 97], range(2, 201)))
def test_every_field_ends_with_a_podium_whatever_is_reseeded(count):
    run = CupRun.drawn(count, seed=count, audit=count <= 24)
    random = run.world.random
    while live := run.matches("called") + run.matches("playing"):
        for match in random.sample(live, (len(live) + 2) // 3):
            random.choice([run.win, run.win, run.win, run.start, run.tie])(match.id)
        if random.random() < 0.5:
            reseed_at_random(run)

    knockout = [match for match in run.matches() if match.stage == "knockout"]
    losers = [sum(run.pair(match.id)) - match.winner for match in knockout]
    assert run.cup.status == "finished"
    assert len(run.cup.podium) == min(count, 3)
    assert len(knockout) == max(0, count - 3)
    assert sorted([*losers, *run.cup.podium]) == list(range(count))
    # Nobody has two byes: everybody plays by round 1, and then in every round until they lose.
    rounds = {entry: set() for entry in range(count)}
    for match in run.matches():
        for entry in run.pair(match.id):
            rounds[entry].add(match.round)
    for played in map(sorted, rounds.values()):
        assert played[0] <= 1
        assert played == list(range(played[0], played[-1] + 1))
