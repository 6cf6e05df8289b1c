import pytest

from engine.names import shortened
from engine.room.kind import ROOM
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import NOON, refused

HOUR = 3_600_000


def add(run, *names, **details):
    run.judge("add_entries", people=[{"name": name, "cups": [0], **details} for name in names])


def names(run):
    return [entry["name"] for entry in run.view["entries"]]


def card(run, entry):
    return next(person["card"] for person in run.ask("desk")["people"] if person["id"] == entry)


def test_only_those_present_are_drawn():
    run = CupRun(1)
    add(run, "Ticked", "Carded", "Absent")
    with refused("too_few_players"):
        run.judge("draw", cup=0)
    run.judge("mark_present", present=True, entries=[1])
    run.player(2, "claim_card", code=f" {card(run, 2)[:3]}-{card(run, 2)[3:].lower()}")
    run.judge("draw", cup=0)
    assert sorted(run.cup.entrants) == [0, 1, 2]


def test_at_its_start_time_check_in_closes_and_the_draw_makes_itself():
    run = CupRun(4, starts_at=NOON + 2 * HOUR)
    run.world.wait(7000)
    for entry in range(3):
        run.player(entry, "check_in")
    run.world.wait(199)
    assert run.cup.status == "entries"
    run.world.wait(1)
    assert sorted(run.cup.entrants) == [0, 1, 2]
    assert len(run.matches("called")) == 1


def test_a_start_time_that_finds_too_few_is_dropped_on_the_record():
    run = CupRun(1, starts_at=NOON + 60_000)
    run.world.wait(120)
    assert (run.record(), run.cup.setup.starts_at) == (["draw_missed"], None)


def test_the_organiser_approves_removes_and_closes_entries():
    run = CupRun(2)
    run.judge("configure", approval=True)
    run.player(2, "enter", name="Something rude")
    run.player(3, "enter", name="Iga")
    run.player(4, "enter", name="Unseen")
    assert "rude" not in str(run.view)
    run.judge("remove_entry", entry=2)
    run.judge("update_entry", entry=3, approved=True)
    run.judge("configure", entries_open=False)
    with refused("entries_closed"):
        run.player(5, "enter", name="Late")
    run.judge("draw", cup=0)
    assert sorted(run.cup.entrants) == [0, 1, 3]
    assert run.world.you(T, "p2")["entry"] is None
    with refused("already_drawn"):
        run.judge("remove_entry", entry=3)


def test_an_approved_name_cannot_be_changed_unseen():
    run = CupRun(1)
    run.judge("configure", approval=True)
    run.player(0, "enter", name="Gracz 0")
    assert names(run) == ["Gracz 0"]
    run.player(0, "enter", name="Something rude")
    assert names(run) == [""]


def test_namesakes_on_a_roster_are_told_apart():
    run = CupRun(0)
    people = [
        {"name": "Jan Kot", "cups": [0], "group": group} for group in ("4a", "5b", "5b", None)
    ]
    run.judge("add_entries", people=people)
    assert names(run) == ["Jan Kot", "Jan Kot (2)", "Jan Kot (3)", "Jan Kot (4)"]


def test_a_list_with_one_bad_row_adds_nobody():
    run = CupRun(0)
    with refused("bad_name"):
        add(run, "Ola", " ")
    assert names(run) == []


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Łucja Żółć", "Łucja Ż."),
        ("Ola", "Ola"),
        ("Anna Maria Kot (klasa 4a)", "Anna K."),
        ("Gracz 12", "Gracz 12"),
    ],
)
def test_short_names(name, short):
    assert shortened(name) == short


def test_short_names_reach_every_public_view_and_the_console_keeps_the_full_ones():
    run = CupRun(0)
    for entry, name in enumerate(["Łucja Żółć", "Łucja Żak"]):
        run.player(entry, "enter", name=name)
    run.judge("draw", cup=0)
    room = run.room(0)
    run.win(0)
    run.judge("configure", short_names=True)
    assert names(run) == ["Łucja Ż.", "Łucja Ża."]
    assert "Żółć" not in str([run.view, run.world.view(room), run.world.you(T, "p1")])
    assert run.ask("desk")["people"][0]["name"] == "Łucja Żółć"


def test_ages_marks_cards_and_notes_stay_at_the_desk():
    run = CupRun(1, games=("jenga",))
    add(run, "Ola", born="2015-06-02", group="grupa-4a", present=True)
    run.player(0, "give_age", age=77)
    run.judge("update_entry", entry=0, marks={"more_time": True})
    run.judge("draw", cup=0)
    run.judge("set_break", cup=0, on_break=True, note="fire drill")
    desk = run.ask("desk")
    assert [person["age"] for person in desk["people"]] == [77, 10]
    assert desk["notes"] == [[1, "fire drill"]]
    shown = str([run.view, run.world.you(T, "observer")])
    assert "more_time" not in str(run.world.you(T, "p0"))
    for secret in (
        ": 77",
        "2015-",
        "grupa",
        "more_time",
        "fire drill",
        card(run, 1),
        desk["referee_code"],
    ):
        assert secret not in shown
    with refused("forbidden"):
        run.world.ask(T, "p0", "desk")


def test_an_age_is_asked_only_for_jenga():
    with refused("not_offered_here"):
        CupRun(1).player(0, "give_age", age=9)
    run = CupRun(0)
    add(run, "Ola", born="2015-06-02")
    assert "2015-" not in str(run.state.entries[0])


def test_a_new_card_takes_over_a_game_in_progress_from_the_lost_phone():
    run = CupRun.drawn(2)
    room, old = run.start(0), card(run, 0)
    run.judge("new_card", entry=0, reason="technical")
    with refused("forbidden"):
        run.world.do(room, "p0", "resign")
    with refused("bad_card"):
        run.world.do(T, "finder", "claim_card", code=old)
    run.world.do(T, "borrowed", "claim_card", code=card(run, 0))
    run.judge("update_entry", entry=0, name="Ola", reason="mistake")
    seat = run.world.you(room, "borrowed")["seat"]
    assert run.world.view(room)["seats"][seat]["name"] == "Ola"
    assert run.record() == ["draw", "new_card", "rename"]


def test_a_name_on_the_roster_is_claimed_by_its_card_and_cannot_be_changed_by_its_owner():
    run = CupRun(0)
    add(run, "Ola Kot")
    with refused("on_the_list"):
        run.player(0, "enter", name=" ola  kot")
    run.player(0, "claim_card", code=card(run, 0))
    with refused("forbidden"):
        run.player(0, "enter", name="Something rude")
    assert run.record() == []
    run.player(1, "claim_card", code=card(run, 0))
    assert run.record() == ["new_device"]


def test_a_head_judge_sees_only_the_cards_of_their_own_game():
    run = CupRun(0, games=("checkers", "jenga"))
    run.judge("add_entries", people=[{"name": "A", "cups": [0]}, {"name": "B", "cups": [1]}])
    run.judge("invite_judge", game="jenga", name="Pani Basia")
    code = run.world.you(T, "organiser")["invitations"]["jenga"]
    run.world.do(T, "basia", "accept_invitation", code=code)
    people = run.world.ask(T, "basia", "desk")["people"]
    assert [person["card"] for person in people] == [None, card(run, 1)]


def test_unlisting_takes_the_live_games_off_the_list_too():
    run = CupRun.drawn(2)
    room = run.start(0)
    for listed in (True, False):
        run.judge("configure", listed=listed)
        assert (ROOM.listing(run.world.state(room)) is not None) == listed


def test_namesakes_are_told_apart_and_entries_close_at_the_draw():
    run = CupRun(0)
    for entry, name in enumerate(["Ola", "ola", "Ola", "Iga"]):
        run.player(entry, "enter", name=name)
    run.player(0, "enter", name="Ola")
    run.player(3, "withdraw", cup=0, entry=3)
    run.judge("draw", cup=0)
    assert [e["name"] for e in run.view["entries"] if e["cups"]] == ["Ola", "ola (2)", "Ola (3)"]
    with refused("entries_closed"):
        run.player(4, "enter", name="Late")
    with refused("already_drawn"):
        run.judge("draw", cup=0)
