"""Every ruling at once, in seeded order, racing with the rooms."""

from collections import Counter
from contextlib import suppress

import pytest

from engine.refusal import Refusal
from engine.stream import SERVER, Actor, Context
from engine.tournament.advance import advance
from engine.tournament.draft import Draft
from engine.tournament.events import Announced
from engine.tournament.formats.knockout import final
from engine.tournament.state import Drawn
from engine.tournament.views.you import you
from tests.cases import quick_first
from tests.engine.tournament.cups import CupRun, T, standing_of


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
        lambda: run.judge(
            "reinstate",
            cup=cup.id,
            entry=entry,
            voids=run.ask("preview_reinstate", cup=cup.id, entry=entry)["voids"],
        ),
        lambda: run.judge(
            "undo_result", **ids, voids=run.ask("preview_undo_result", **ids)["voids"]
        ),
        *[lambda: run.undo(random.choice(run.ask("desk")["undoable"][-4:] or [0]))] * 3,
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


def assert_those_with_a_match_to_come_are_told(run):
    """`to_play` comes from an index. This looks at every match."""
    ahead = {
        (entry, cup.id)
        for cup in run.state.cups
        for match in cup.matches.values()
        if match.outcome is None
        for entry in cup.staying(match)
    }
    for person, entry in run.state.entry_by_person.items():
        told = you(run.state, Actor(person)).own.to_play
        assert told == sorted(cup for each, cup in ahead if each == entry)


@pytest.mark.parametrize("seed", quick_first([*range(6), *range(32, 39)], range(78)))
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
        assert_those_with_a_match_to_come_are_told(run)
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
        staying = set(cup.occupants(final.places(cup))) - {*cup.left, *final.absentees(cup)}
        assert staying <= set(cup.podium) <= set(cup.entrants) - set(cup.disqualified)
    assert world.you(T, "p0")["room"] is None


@pytest.mark.parametrize("seed", quick_first(range(5, 13), range(40)))
def test_a_ruling_and_its_undoing_leave_the_cup_as_it_was(seed):
    games, venue = ("checkers", "chinczyk")[: 1 + seed % 2], ("online", "table")[seed % 3 == 0]
    run = CupRun.drawn(
        2 + seed % 9, seed=seed, audit=seed < 10, games=games, judged=True, venue=venue
    )
    undone = 0
    for _ in range(120):
        before, line = standing_of(run.view), len(run.state.notes)
        with suppress(Refusal):
            random_ruling(run)
        if line in run.state.checkpoints:
            after, kind = standing_of(run.view), run.state.notes[line].kind
            assert run.undo(line) == [], kind
            assert standing_of(run.view) == before, kind
            assert_nobody_is_in_two_places(run)
            undone += 1
            if run.world.random.random() < 0.7:
                run.undo(max(run.ask("desk")["undoable"]))
                assert standing_of(run.view) == after, kind
    assert undone
