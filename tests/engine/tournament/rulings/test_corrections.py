"""Correcting a result, and disqualifying."""

from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


def loser(run, match):
    return sum(run.pair(match)) - run.matches()[match].winner


def test_after_a_reversal_the_next_round_holds_the_new_winner_once_and_the_old_nowhere():
    run = CupRun.drawn(12)
    a, b = run.win(0), loser(run, 0)
    assert run.correct(0, b) == []
    later = [entry for match in run.matches()[6:] for entry in run.pair(match.id)]
    assert (later.count(b), later.count(a)) == (1, 0)
    with refused("already_decided"):
        run.correct(0, b)
    with refused("not_decided"):
        run.correct(1, run.pair(1)[0])


def test_correcting_round_one_during_round_two_voids_only_what_the_preview_lists():
    run = CupRun.drawn(12)
    for match in range(6):
        run.win(match)
    voided, other = run.start(6), run.start(7)
    with refused("stale"):
        run.judge("correct", cup=0, match=0, winner=loser(run, 0), voids=[])
    assert run.correct(0, loser(run, 0)) == [6]
    assert [run.world.view(room)["phase"] for room in (voided, other)] == ["cancelled", "playing"]
    assert run.matches()[0].winner in run.pair(6)
    assert (run.matches()[6].status, run.view["record"][-1]["voided"]) == ("called", [6])


def test_a_correction_takes_back_the_podium_and_the_finals_replays():
    run = CupRun.drawn(3)
    run.circle()
    run.circle()
    used = set(run.state.rooms)
    preview = run.ask("preview_correction", cup=0, match=0)
    assert (preview["voids"], preview["podium"]) == ([3, 4, 5], True)
    winner = run.matches()[0].winner
    run.correct(0, loser(run, 0))
    assert len(run.matches()) == 3
    assert run.cup.podium[0] == run.matches()[0].winner
    run.correct(0, winner)
    assert run.room(3) not in used


def test_a_correction_brings_back_two_players_who_were_marked_absent():
    run = CupRun.drawn(6)
    run.judge("walkover", cup=0, match=0, winner=None)
    run.play_out()
    assert len(run.cup.podium) == 2
    run.correct(0, None)
    run.play_out()
    assert len(run.cup.podium) == 3


def test_the_disqualified_lose_their_place_even_afterwards():
    run = CupRun.drawn(3)
    run.play_out()
    first, *others = run.cup.podium
    with refused("forbidden"):
        run.player(first, "withdraw", cup=0, entry=first, disqualify=True)
    run.judge("withdraw", cup=0, entry=first, disqualify=True, reason="conduct")
    assert list(run.cup.podium) == others


def test_playing_a_match_again_does_not_lift_a_disqualification():
    run = CupRun.drawn(6)
    cheat = run.win(0)
    run.judge("withdraw", cup=0, entry=cheat, disqualify=True)
    run.correct(0, None)
    assert loser(run, 0) == cheat
