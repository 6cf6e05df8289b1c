"""The organiser hides or ends a friendly game."""

import pytest

from engine.room.view import listing
from tests.engine.tournament.cups import CupRun
from tests.engine.world import World, refused

RULES = {"game": "checkers", "clock": None}


def test_a_hidden_game_goes_on_and_its_rematch_is_unlisted_too():
    world = World()
    world.friendly(RULES)
    assert listing(world.state("r-1")).list_name == "rooms"
    world.do("r-1", "organiser", "hide_game")
    assert (listing(world.state("r-1")).list_name, world.view("r-1")["hidden"]) == (
        "unlisted_rooms",
        True,
    )
    world.do("r-1", "a", "resign")
    for person in "ab":
        world.do("r-1", person, "rematch")
    world.start(rematch := world.view("r-1")["rematch"])
    assert listing(world.state(rematch)).list_name == "unlisted_rooms"


@pytest.mark.parametrize("started", [True, False])
def test_an_ended_game_has_no_winner_and_no_rematch(started):
    world = World()
    if started:
        world.friendly(RULES)
    else:
        world.do("r-1", "a", "invite_friend", name="Ala", rules=RULES)
    for _ in range(2):
        world.do("r-1", "organiser", "end_game")
    view = world.view("r-1")
    assert (view["phase"], view["outcome"], view["ended_by_organiser"]) == ("cancelled", None, True)
    assert listing(world.state("r-1")) is None
    with refused("not_offered_here"):
        world.do("r-1", "a", "rematch")


@pytest.mark.parametrize("command", ["hide_game", "end_game"])
def test_a_cups_room_is_left_to_the_rulings(command):
    run = CupRun.drawn(2)
    with refused("not_offered_here"):
        run.world.do(run.start(0), "organiser", command)
