"""Corrections, late entries, and every ruling at once."""

from collections import Counter

import pytest

from engine.refusal import Refusal
from engine.stream import SERVER, Context
from engine.tournament.advance import advance
from engine.tournament.draft import Draft
from engine.tournament.events import Announced
from engine.tournament.formats.knockout import final
from engine.tournament.state import Drawn
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


def loser(run, match):
    return sum(run.pair(match)) - run.matches()[match].winner


def late(run):
    run.judge("late_entry", cup=0, name="Late")
    person = run.ask("desk")["people"][-1]
    run.player(person["id"], "claim_card", code=person["card"])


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
    assert run.ask("preview_correction", cup=0, match=0) == {"voids": [3, 4, 5], "podium": True}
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


def test_late_entries_grow_a_cup_evenly_from_two_to_thirty():
    run = CupRun.drawn(2, judged=True)
    for count in range(3, 31):
        late(run)
        drawn = [place for place in run.cup.places.values() if isinstance(place.source, Drawn)]
        assert sorted(place.source.entry for place in drawn) == list(range(count))
        assert {place.round for place in drawn} <= {0, 1}
        sizes = [leaves(run.cup, place) for place in final.places(run.cup)]
        assert max(sizes) - min(sizes) <= 1
    run.judge("set_pace", cup=0, waits_for_judge=False)
    run.play_out()
    assert [match.status for match in run.matches()] == ["finished"] * 30


def leaves(cup, place):
    feeder = cup.side(place).feeder
    return 1 if feeder is None else sum(leaves(cup, each) for each in cup.matches[feeder].places)


def test_a_late_entrant_meets_by_lot_a_player_who_has_yet_to_start():
    opponents = set()
    for seed in range(8):
        run = CupRun.drawn(6, seed=seed)
        run.start(0), run.start(1)
        free, room = run.pair(2), run.room(2)
        late(run)
        opponents.add(free.index(run.pair(6)[0]))
        assert run.pair(6)[1] == 6
        assert run.world.view(room)["phase"] == "cancelled"
        assert [run.matches()[n].status for n in (2, 6)] == ["pending", "called"]
    assert opponents == {0, 1}


def test_a_late_entry_is_refused_rather_than_give_anyone_two_byes():
    run = CupRun.drawn(11)  # one bye, whose match awaits a feeder
    late(run)
    for match in run.matches("called"):
        run.start(match.id)
    with refused("no_late_place"):
        late(run)
    assert len(run.state.entries) == 12

    run = CupRun.drawn(3)
    run.start(0)
    with refused("no_late_place"):
        late(run)


def random_ruling(run):
    random = run.world.random
    cup = random.choice(run.state.cups)
    live = [match for match in cup.matches.values() if match.live]
    match = random.choice(
        sorted(
            random.choice([live or cup.matches.values(), cup.matches.values()]), key=lambda m: m.id
        )
    )
    ids, entry = {"cup": cup.id, "match": match.id}, random.randrange(len(run.state.entries))
    winner = random.choice([*cup.players(match), None])
    room = run.room(match.id, cup.id)
    marks = {"remote": False, random.choice(["no_phone", "on_break", "more_time", "remote"]): True}
    places = [random.randrange(len(cup.places)) for _ in "ab"]
    person = run.state.entries[winner].person if winner is not None else "organiser"
    actions = [
        lambda: run.judge("walkover", **ids, winner=winner),
        lambda: run.judge("award", **ids, winner=winner or 0),
        lambda: run.judge("order_replay", **ids, attempt=match.attempt),
        lambda: run.judge("set_venue", **ids, venue=random.choice(["online", "table"])),
        lambda: run.judge("withdraw", cup=cup.id, entry=entry, disqualify=random.random() < 0.3),
        lambda: run.judge("late_entry", cup=cup.id, name="Late"),
        lambda: run.judge("redraw", cup=cup.id, round=match.round),
        lambda: run.judge("swap", cup=cup.id, places=places),
        lambda: run.judge("set_break", cup=cup.id, on_break=random.random() < 0.2),
        lambda: run.judge("update_entry", entry=entry, marks=marks),
        lambda: run.judge("new_card", entry=entry),
        lambda: run.judge("break_tie", cup=cup.id, by=random.choice(["replay", "lot"])),
        lambda: run.judge("start_round", cup=cup.id, round=cup.next_round or 0),
        lambda: run.world.do(room, "organiser", random.choice(["pause", "resume"])),
        *[lambda: run.correct(match.id, winner, cup.id)] * 3,
        *[lambda: run.report(random.choice([person, "organiser"]), match.id, winner, cup.id)] * 6,
        *[
            lambda: [
                run.world.do(room, run.state.entries[n].person, "ready") for n in cup.players(match)
            ]
        ]
        * 6,
        *[lambda: run.world.do(room, person, "resign")] * 6,
        lambda: run.world.wait(random.choice([1, 400])),
    ]
    random.choice(actions)()


def assert_nobody_is_in_two_places(run):
    live = [(cup, match) for cup in run.state.cups for match in cup.matches.values() if match.live]
    called = [entry for cup, match in live for entry in cup.players(match)]
    assert len(called) == len(set(called)) == 2 * len(live)
    assert set(called) == set(run.state.called_to)
    tables = [(cup.game.name, match.table.number) for cup, match in live if match.table]
    assert sorted(tables) == sorted(run.state.tables_in_use)
    for cup in run.state.cups:
        knockout = [match for match in cup.matches.values() if match.stage == "knockout"]
        seen = Counter((entry, match.round) for match in knockout for entry in cup.players(match))
        assert set(seen.values()) <= {1}
        drawn = [place for place in cup.places.values() if isinstance(place.source, Drawn)]
        assert sorted(place.source.entry for place in drawn) == sorted(cup.entrants)
        assert {place.round for place in drawn} <= {0, 1}


def assert_no_match_was_overlooked(run):
    """A decision looks only at the matches that it touched. After a rare event it looks at all."""
    draft = Draft(run.state, Context(T, SERVER, run.world.now, run.world.wall, None, ()))
    draft.emit(Announced(""))
    advance(draft)
    assert draft.events == [Announced("")]


@pytest.mark.parametrize("seed", range(78))
def test_random_rulings_leave_a_cup_that_ends_with_nobody_in_two_places(seed):
    games = ("checkers", "jenga", "chinczyk")[: 1 + seed % 3]
    run = CupRun.drawn(2 + seed % 13, seed=seed, audit=seed < 26, games=games, judged=seed % 2 == 0)
    world, codes = run.world, set()
    world.holds_mail = True  # rulings race with the rooms' news
    for _ in range(150):
        try:
            random_ruling(run)
            codes.add(None)
        except Refusal as refusal:
            codes.add(refusal.code)
        world.deliver(world.random.choice([0, 1, None, None]))
        assert_nobody_is_in_two_places(run)
        assert_no_match_was_overlooked(run)
    assert None in codes

    world.holds_mail = False
    world.deliver()
    for entry in range(len(run.state.entries)):
        run.judge("update_entry", entry=entry, marks={})
    for cup in range(len(games)):
        run.judge("set_break", cup=cup, on_break=False)
        run.judge("set_pace", cup=cup, waits_for_judge=False)
    while unfinished := [cup for cup in run.state.cups if cup.status != "finished"]:
        live = [(cup, m) for cup in unfinished for m in run.matches(cup=cup.id) if m.live]
        if live:
            cup, match = live[0]
            run.judge(
                "award", cup=cup.id, match=match.id, winner=world.random.choice(cup.players(match))
            )
        else:
            run.judge("break_tie", cup=unfinished[0].id, by="lot")
        assert_nobody_is_in_two_places(run)

    assert not any(world.state(room).is_open for room in run.state.rooms)
    for cup in run.state.cups:
        staying = set(cup.occupants(final.places(cup))) - set(cup.left)
        assert staying <= set(cup.podium) <= set(cup.entrants) - set(cup.disqualified)
    assert world.you(T, "p0")["room"] is None


def test_playing_a_match_again_does_not_lift_a_disqualification():
    run = CupRun.drawn(6)
    cheat = run.win(0)
    run.judge("withdraw", cup=0, entry=cheat, disqualify=True)
    run.correct(0, None)
    assert loser(run, 0) == cheat
