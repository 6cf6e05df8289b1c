"""The code round a format assumes no bracket: a format that has none runs through it."""

from collections import Counter
from itertools import combinations

import pytest

from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.apply import apply
from engine.tournament.formats import registry
from engine.tournament.formats.builder import Builder
from engine.tournament.formats.interface import Dependents, Format, Standing
from engine.tournament.state import Drawn
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import World, refused


class AllPlayAll(Format):
    """One round of every pair. The lower entry wins a tie in the standings."""

    def open(self, cup, order):
        builder = Builder(cup)
        for pair in combinations(order, 2):
            builder.add_match(1, "final", *(builder.add_place(1, Drawn(n)) for n in pair))
        return e.Drawn(cup.id, (), places=builder.places, matches=builder.matches)

    def go_on(self, draft, cup):
        if not self.remaining(cup):
            draft.emit(e.CupEnded(cup.id, tuple(row.entry for row in self.standings(cup)[:3])))

    def standings(self, cup):
        wins = Counter(match.winner for match in cup.matches.values())
        ranked = sorted(cup.entrants if cup.matches else (), key=lambda n: (-wins[n], n))
        return [Standing(entry, rank, wins[entry]) for rank, entry in enumerate(ranked, 1)]

    def remaining(self, cup):
        return [1 for match in cup.matches.values() if match.outcome is None]

    def dependents(self, cup, match):
        return Dependents(frozenset(), 1)

    def has_more_to_play(self, cup, entry):
        return len(cup.finished_by(entry)) < len(cup.entrants) - 1

    def reseedable_rounds(self, cup):
        return []

    def reseedable(self, cup, round_):
        return []

    def can_change_pairs(self, cup, places):
        return False

    def require_late_entries_open(self, cup):
        raise Refusal("no_late_place")

    admit = break_tie = None


@pytest.fixture
def all_play_all(monkeypatch):
    monkeypatch.setattr(registry, "_FORMATS", {"knockout": AllPlayAll()})


@pytest.mark.parametrize("venue", ["online", "table"])
def test_calls_results_and_rulings_serve_another_format(all_play_all, venue):
    run = CupRun.drawn(5, venue=venue)
    assert (len(run.matches()), len(run.matches("called"))) == (10, 2)
    assert run.ask("desk")["ends_at"] > run.world.wall
    with refused("no_late_place"):
        run.judge("late_entry", cup=0, name="Late")
    with refused("nothing_to_move"):
        run.judge("redraw", cup=0, round=1)
    run.judge("withdraw", cup=0, entry=4)
    first = run.matches("called")[0].id
    loser = min(run.pair(first))
    run.win(first, max(run.pair(first)))
    assert run.world.you(T, f"p{loser}")["own"]["to_play"] == [0]
    while called := run.matches("called"):
        run.win(called[0].id, max(run.pair(called[0].id)))
    assert [row["points"] for row in run.view["cups"][0]["standings"]] == [4, 3, 2, 1, 0]
    assert run.cup.podium == (3, 2, 1)

    (top,) = (match.id for match in run.matches() if set(run.pair(match.id)) == {2, 3})
    assert run.correct(top, 2) == []
    assert run.cup.podium == (2, 3, 1)


def test_a_log_loads_without_the_format_that_made_it(monkeypatch):
    log = []
    monkeypatch.setattr(World, "_check_routine", lambda *given: log.extend(given[-1]))
    run = CupRun.drawn(2, venue="table", judged=True)
    for _ in range(5):
        run.judge("late_entry", cup=0, name="Late")
    assert any(isinstance(event, e.EnteredLate) and event.renumbers for event in log)
    monkeypatch.setattr(registry, "_FORMATS", {})
    monkeypatch.delattr("engine.tournament.apply.legacy.with_matches")
    loaded = None
    for event in log:
        loaded = apply(loaded, event)
    assert loaded == run.state
