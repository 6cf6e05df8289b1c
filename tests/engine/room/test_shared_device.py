"""Friendly games around one device."""

import pytest

from tests.engine.world import World, refused

R = "r-1"
CHECKERS = {"game": "checkers"}
CLASSIC = {"game": "chinczyk", "classic": {"players": 4, "pawns": 2}}


def started(rules=CHECKERS, names=("Ala", "Bartek"), **fields):
    world = World()
    world.do(R, "tablet", "play_together", names=names, rules=rules, **fields)
    for seat in range(len(names)):
        world.do(R, "tablet", "ready", seat=seat)
    return world


def test_more_than_two_keep_the_order_in_which_they_sit():
    names = ["Ala", "Bartek", "Celina", "Darek"]
    world = started({"game": "chinczyk", "classic": {"players": 4}}, names)
    assert [seat["name"] for seat in world.view(R)["seats"]] == names


def test_one_device_moves_for_both_and_nobody_else_can():
    world = started()
    assert world.you(R, "tablet")["seats"] == [0, 1]
    assert world.view(R)["shared"]
    world.play(R, type="move_piece", move="c3-d4")
    with refused("forbidden"):
        world.do(R, "onlooker", "play", decision=1, move={"type": "move_piece", "move": "f6-g5"})
    world.play(R, type="move_piece", move="f6-g5")
    assert [each["seat"] for each in world.view(R)["history"]] == [0, 1]


@pytest.mark.parametrize("seat", [0, 1])
def test_either_named_side_resigns_and_both_clocks_stop(seat):
    world = started()
    with refused("malformed"):
        world.do(R, "tablet", "resign")
    world.wait(3)
    world.do(R, "tablet", "resign", seat=seat)
    clocks = world.view(R)["clocks"]
    world.wait(60)
    assert world.view(R)["outcome"]["winner"] == 1 - seat
    assert (world.view(R)["clocks"], world.view(R)["deadline"]) == (clocks, None)


def test_a_tie_needs_both_sides():
    world = started()
    world.do(R, "tablet", "offer_tie", seat=1)
    with refused("no_offer"):
        world.do(R, "tablet", "answer_tie", seat=1, accept=True)
    world.do(R, "tablet", "answer_tie", seat=0, accept=True)
    assert world.view(R)["tied"]


def test_a_player_on_their_own_phone_cannot_name_the_other_seat():
    world = World()
    first, _ = world.friendly(CHECKERS)
    with refused("forbidden"):
        world.do(R, first, "resign", seat=1)
    with refused("forbidden"):
        world.do(R, first, "carry_on")
    assert "shared" not in world.view(R)


@pytest.mark.parametrize("rules", [CHECKERS, {"game": "chinczyk"}, CLASSIC])
def test_a_locked_device_loses_no_time_and_no_turn(rules):
    world = started(rules)
    before = world.view(R)
    world.absent.add("tablet")
    world.wait(3600)
    view = world.view(R)
    assert (view["pause"], view["history"], view["clocks"]) == ("device", [], before["clocks"])
    world.absent.clear()
    world.wait(60)
    assert world.view(R)["pause"] == "device"
    world.do(R, "tablet", "carry_on")
    assert world.view(R)["deadline"] - world.now == before["deadline"]


def test_a_game_whose_device_never_returns_is_called_off_after_a_week():
    world = started()
    world.absent.add("tablet")
    world.wait(6 * 86_400)
    assert world.view(R)["phase"] == "playing"
    world.wait(2 * 86_400)
    assert world.view(R)["phase"] == "cancelled"


def test_spare_seats_go_to_bots_or_are_closed():
    with_bots = started(CLASSIC, level="easy").view(R)["seats"]
    assert sorted(seat["bot"] or "" for seat in with_bots) == ["", "", "easy", "easy"]
    assert started(CLASSIC, ("a", "b", "c")).view(R)["rules"]["classic"]["players"] == 3
    with refused("room_full"):
        started(CHECKERS, ("a", "b", "c"))


def test_one_tap_gives_a_rematch_on_the_same_device():
    world = started()
    world.do(R, "tablet", "resign", seat=0)
    world.do(R, "tablet", "rematch")
    again = world.view(R)["rematch"]
    assert world.view(again)["shared"]
    assert world.you(again, "tablet")["seats"] == [0, 1]
