"""Events carry what a format made."""

from engine.tournament import events as e
from engine.tournament.apply import apply
from engine.tournament.formats import registry
from tests.engine.tournament.cups import CupRun
from tests.engine.world import World


def test_a_log_loads_without_the_format_that_made_it(monkeypatch):
    log = []
    monkeypatch.setattr(World, "_check_routine", lambda *given: log.extend(given[-1]))
    run = CupRun.drawn(2, venue="table", judged=True)
    for _ in range(5):
        run.judge("late_entry", cup=0, name="Late")
    assert any(isinstance(event, e.EnteredLate) and event.renumbers for event in log)
    run.judge("set_up_cup", setup={"rules": {"game": "jenga"}, "format": "swiss", "judged": False})
    for entry in range(7):
        run.judge("update_entry", entry=entry, cups=[0, 1])
    run.judge("draw", cup=1)
    while called := run.matches("called", cup=1):
        run.win(called[0].id, cup=1)
    assert run.state.cups[1].status == "finished"
    monkeypatch.setattr(registry, "_FORMATS", {})
    monkeypatch.delattr("engine.tournament.apply.legacy.with_matches")
    loaded = None
    for event in log:
        loaded = apply(loaded, event)
    assert loaded == run.state
