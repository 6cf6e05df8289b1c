"""Head judges and their invitations."""

from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


def test_a_judge_rules_one_game_until_dismissed():
    run = CupRun(3, games=("checkers", "chinczyk"))
    run.judge("invite_judge", game="checkers", name="Pani Basia")
    code = run.world.you(T, "organiser")["invitations"]["checkers"]
    assert code not in str([run.view, run.world.you(T, "p0")])
    with refused("bad_invitation"):
        run.world.do(T, "basia", "accept_invitation", code="ż" + code[1:])
    run.world.do(T, "basia", "accept_invitation", code=code)
    run.world.do(T, "basia", "draw", cup=0)
    assert run.view["record"][0]["signature"]["name"] == "Pani Basia"
    with refused("forbidden"):
        run.world.do(T, "basia", "draw", cup=1)
    run.judge("dismiss_judge", game="checkers")
    with refused("forbidden"):
        run.world.do(T, "basia", "set_pace", cup=0, waits_for_judge=True)
    with refused("bad_invitation"):
        run.world.do(T, "basia", "accept_invitation", code=code)
