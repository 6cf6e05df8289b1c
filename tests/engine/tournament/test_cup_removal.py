"""Removing a cup that was added by mistake."""

from engine.tournament.kind import TOURNAMENT
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import NOON, refused

GAMES = ("jenga", "checkers")


def test_the_other_cups_keep_their_ids_and_the_tournament_can_end():
    run = CupRun(4, games=GAMES)
    run.judge("set_break", cup=0, on_break=True)
    run.judge("remove_cup", cup=0)
    run.player(4, "enter", name="Ola")
    cups = [(cup["id"], cup["status"], cup["on_break"]) for cup in run.view["cups"]]
    assert cups == [(0, "removed", False), (1, "entries", False)]
    assert [entry["cups"] for entry in run.view["entries"]] == [[1]] * 5
    assert list(run.view["tables"]) == run.world.you(T, "organiser")["judges"] == ["checkers"]
    assert run.ask("desk")["ends_at"] == CupRun(5).ask("desk")["ends_at"]

    run.judge("draw", cup=1)
    while called := run.matches("called", cup=1):
        run.win(called[0].id, min(run.pair(called[0].id, cup=1)), cup=1)
    summary = TOURNAMENT.listing(run.state).summary
    assert (summary.games, summary.status) == (["checkers"], "finished")
    run.judge("set_up_cup", setup={"rules": {"game": "jenga"}})
    assert [cup["status"] for cup in run.view["cups"]] == ["removed", "finished", "entries"]


def test_nothing_brings_it_back_not_even_its_start_time():
    run = CupRun(4, games=GAMES, starts_at=NOON + 60_000)
    run.judge("remove_cup", cup=0)
    for command, fields in {
        "remove_cup": {"cup": 0},
        "draw": {"cup": 0},
        "set_up_cup": {"cup": 0, "setup": {"rules": {"game": "jenga"}}},
        "late_entry": {"cup": 0, "name": "Iga"},
        "enter": {"name": "Iga", "cups": [0]},
        "add_entries": {"people": [{"name": "Iga", "cups": [0]}]},
        "update_entry": {"entry": 0, "cups": [0]},
        "invite_judge": {"game": "jenga", "name": "Pani Basia"},
    }.items():
        with refused("not_found"):
            run.judge(command, **fields)
    run.world.wait(70)
    assert [cup.status for cup in run.state.cups] == ["removed", "running"]


def test_a_drawn_cup_and_the_last_one_stay():
    run = CupRun(2, games=GAMES)
    run.judge("draw", cup=0)
    with refused("already_drawn"):
        run.judge("remove_cup", cup=0)
    run = CupRun(2, games=GAMES)
    run.judge("remove_cup", cup=0)
    with refused("not_offered_here"):
        run.judge("remove_cup", cup=1)


def test_a_head_judge_goes_with_the_last_cup_of_their_game():
    run = CupRun(2, games=("jenga", *GAMES))
    run.judge("invite_judge", game="jenga", name="Pani Basia")
    code = run.world.you(T, "organiser")["invitations"]["jenga"]
    run.world.do(T, "basia", "accept_invitation", code=code)
    run.judge("remove_cup", cup=0)
    assert len(run.world.ask(T, "basia", "desk")["people"]) == 2
    run.judge("remove_cup", cup=1)
    with refused("forbidden"):
        run.world.ask(T, "basia", "desk")
