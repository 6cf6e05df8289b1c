"""A new tournament from an earlier one."""

import pytest
from msgspec.structs import replace

from engine.tournament.hold_again import HoldAgain
from engine.tournament.logo import MOST_LOGOS, SetLogo
from engine.tournament.state import Logo
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import NOON, refused

AGAIN = "t-2"
LOGO = Logo(b"picture", "0" * 12)


def played():
    """Cup 0 is removed. Entry 0 is removed, 1 withdrew, 4 did not come, and 5 awaits approval."""
    run = CupRun(4, games=("chinczyk", "checkers", "jenga"), starts_at=NOON + 10**7)
    older = {"rules": {"game": "checkers"}, "name": "Starsi", "category": {"classes": ["7"]}}
    run.judge("set_up_cup", setup=older)
    run.judge("remove_cup", cup=0)
    run.judge("remove_entry", entry=0)
    run.judge("add_entries", people=[{"name": "Iga Żak", "cups": [1], "group": "4a"}])
    run.judge("edit_entries", entries=[3], move_to=[3])
    run.judge("update_entry", entry=2, marks={"table": 2, "on_break": True, "more_time": True})
    run.judge("configure", approval=True, short_names=True, distinct_tables=True)
    run.player(5, "enter", name="Obcy", cups=[2])
    run.judge("invite_judge", game="jenga", name="Sędzia")
    run.judge("announce", text="Obiad")
    run.world.tell(T, SetLogo(LOGO))
    run.judge("mark_present", present=True, entries=[1, 2, 3])
    run.judge("draw", cup=1)
    run.judge("withdraw", cup=1, entry=1)
    return run


def again(run, people):
    run.world.tell(AGAIN, HoldAgain(run.state, " Za  rok ", people))
    return run.world.state(AGAIN)


def test_the_set_up_is_copied_whole_without_the_day():
    old = (run := played()).state
    new = again(run, people=False)
    assert (new.settings, new.logo) == (replace(old.settings, name="Za rok"), LOGO)
    assert [c.setup for c in new.cups] == [replace(c.setup, starts_at=None) for c in old.cups[1:]]
    assert {cup.status for cup in new.cups} == {"entries"}
    assert not (new.entries or new.notes or new.judges or new.announcement)
    secrets = [{each.referee_code, *(cup.seed for cup in each.cups)} for each in (old, new)]
    assert secrets[0].isdisjoint(secrets[1])


def test_the_people_come_with_their_cups_and_needs_and_start_afresh():
    old = (run := played()).state
    new = again(run, people=True)
    people = run.world.ask(AGAIN, "organiser", "desk")["people"]
    assert [(each["name"], each["cups"]) for each in people] == [
        ("Gracz 1", [0, 1]),
        ("Gracz 2", [0, 1]),
        ("Gracz 3", [1, 2]),
        ("Iga Żak", [0]),
    ]
    assert not any(each["present"] or each["claimed"] for each in people)
    assert len(set(new.entry_by_card) - set(old.entry_by_card)) == 4
    assert new.entries[1].marks == replace(old.entries[2].marks, on_break=False)
    assert (old.entries[3].placed_in, new.entries[2].placed_in) == ((3,), (2,))
    with refused("on_the_list"):
        run.world.do(AGAIN, "p1", "enter", name="Gracz 1")


@pytest.mark.parametrize("rounds", [None, 2])
def test_a_swiss_cups_rounds_are_copied_as_they_were_asked_for(rounds):
    run = CupRun.drawn(8, format="swiss", rounds=rounds)
    assert run.cup.setup.rounds is not None
    assert again(run, people=False).cups[0].setup.rounds == rounds


def test_a_logo_can_be_replaced_only_so_often():
    run = CupRun(0)
    for number in range(MOST_LOGOS):
        for _ in range(2):  # the same one again is not counted
            run.world.tell(T, SetLogo(replace(LOGO, png=bytes(number))))
    with refused("too_many"):
        run.world.tell(T, SetLogo(LOGO))
    run.judge("remove_logo")
    assert run.view["logo"] is None
