"""Whom a late entrant meets."""

from engine.tournament.formats.knockout import final
from engine.tournament.state import Drawn
from tests.engine.tournament.cups import CupRun
from tests.engine.world import refused


def late(run):
    run.judge("late_entry", cup=0, name="Late")
    person = run.ask("desk")["people"][-1]
    run.player(person["id"], "claim_card", code=person["card"])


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


def test_walkovers_in_the_final_do_not_close_a_cup_in_which_nobody_has_played():
    run = CupRun.drawn(4)
    leaver, other = sorted(set(range(4)) - set(run.pair(0)))
    run.judge("withdraw", cup=0, entry=leaver)
    late(run)
    assert run.pair(4) == [other, 4]
    run.play_out()
    assert len(run.cup.podium) == 2


def test_the_records_lines_follow_rounds_that_are_renumbered():
    run = CupRun.drawn(5, judged=True)
    run.judge("redraw", cup=0, round=0)
    for rounds in ([0], [1]):
        late(run)
        assert [line["round"] for line in run.view["record"] if line["kind"] == "redraw"] == rounds
    run.undo()
    assert run.view["record"][1]["round"] == 0
