"""A flood of entries turns approval on, and is ended in one command."""

import pytest

from engine.tournament.people import flood
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


@pytest.fixture
def small(monkeypatch):
    limits = {"FLOOD_IN_AN_HOUR": 6, "FLOOD_IN_ALL": 10, "MOST_WAITING": 6, "SMALLEST_WAVE": 3}
    for name, value in limits.items():
        monkeypatch.setattr(flood, name, value)


def enter(run, count, gap=0.1, who=None, **fields):
    for _ in range(count):
        run.world.wait(gap)
        number = len(run.state.entries)
        run.world.do(T, who or f"p{number}", "enter", name=f"Gość {number}", **fields)


def test_a_hall_gets_in_and_a_prankster_leaves_room_for_pupils():
    run = CupRun(0, audit=False)
    enter(run, 500)
    assert (run.view["approval"], run.ask("desk")["flood"]) == (False, None)
    run.world.wait(60)
    enter(run, 700)
    with refused("too_many"):
        enter(run, 1)
    assert sum(bool(entry["name"]) for entry in run.view["entries"]) == 600
    run.judge("add_entries", people=[{"name": "Ola Nowak", "cups": [0]}])
    hall, prank = run.ask("desk")["waves"]
    assert (hall, prank) == ([*range(500)], [*range(500, 1200)])
    run.judge("edit_entries", entries=prank, remove=True)
    enter(run, 1)
    assert len(run.ask("desk")["people"]) == 502


def test_the_judges_are_told_until_they_dismiss_it_and_the_count_starts_afresh(small):
    run = CupRun(0)
    enter(run, 5)
    enter(run, 1, who="p0", another=True)
    desk = run.ask("desk")
    assert desk["flood"] == {"since": desk["people"][0]["entered_at"], "entries": [*range(6)]}
    assert run.view["approval"]
    run.judge("dismiss_flood")
    assert (run.ask("desk")["flood"], run.view["approval"]) == (None, True)
    run.judge("configure", approval=False)
    enter(run, 5)
    assert not run.view["approval"]
    enter(run, 1)
    assert (run.ask("desk")["flood"]["entries"], run.view["approval"]) == ([*range(6, 12)], True)


def test_a_slow_flood_is_stopped_later(small):
    run = CupRun(0)
    enter(run, 9, gap=1000)
    assert not run.view["approval"]
    enter(run, 1, gap=1000)
    desk = run.ask("desk")
    assert (len(desk["flood"]["entries"]), desk["waves"], run.view["approval"]) == (10, [], True)


def test_a_list_the_organiser_and_removed_entries_make_no_flood(small):
    run = CupRun(0)
    run.judge("add_entries", people=[{"name": f"Uczeń {n}", "cups": [0]} for n in range(9)])
    enter(run, 5)
    run.judge("edit_entries", entries=[9, 10], remove=True)
    enter(run, 2)
    enter(run, 2, who="organiser", another=True)
    assert not run.view["approval"]
    assert len(run.ask("desk")["waves"]) == 1
    run.judge("draw", cup=0)
    assert run.ask("desk")["waves"] == []
