import pytest

from tests.engine.world import World, refused

ROOM = "r-1"
CHECKERS = {"game": "checkers"}


@pytest.fixture
def world():
    return World()


def step(world):
    world.play(ROOM, type="move_piece", move=world.view(ROOM)["position"]["options"][0])


def test_the_clock_starts_at_the_second_ready_and_gains_its_increment(world):
    world.do(ROOM, "a", "invite_friend", name="Ala", rules=CHECKERS)
    world.do(ROOM, "b", "sit", name="Bartek")
    world.do(ROOM, "a", "ready")
    world.wait(100)
    world.do(ROOM, "b", "ready")
    world.wait(7)
    step(world)
    assert world.view(ROOM)["clocks"] == [598_000, 600_000]


def test_the_flag_falls_although_both_have_gone(world):
    world.friendly(CHECKERS)
    world.absent = {"a", "b"}
    world.wait(599.999)
    assert world.view(ROOM)["phase"] == "playing"
    world.wait(0.001)
    assert world.view(ROOM)["outcome"] == {"winner": 1, "reason": "time"}
    assert world.view(ROOM)["clocks"] == [0, 600_000]


def test_a_move_after_the_deadline_is_refused_even_before_the_waker_comes(world):
    world.friendly(CHECKERS)
    world.now += 600_000
    with refused("too_late"):
        step(world)


def test_without_clock_or_judge_five_minutes_away_on_ones_turn_forfeits(world):
    first, second = world.friendly({**CHECKERS, "clock": None})
    world.absent = {second}
    world.wait(1000)
    step(world)
    world.wait(290)
    world.absent = {first}
    world.wait(1000)
    assert world.view(ROOM)["phase"] == "playing"
    step(world)
    world.wait(295)
    assert world.view(ROOM)["phase"] == "playing"
    world.wait(10)
    assert world.view(ROOM)["outcome"] == {"winner": 1, "reason": "absence"}


def test_the_lot_gives_the_first_move_to_either():
    assert {World(seed).friendly(CHECKERS)[0] for seed in range(12)} == {"a", "b"}


def test_a_colour_goes_to_whoever_chooses_it_first(world):
    world.do(ROOM, "a", "invite_friend", name="Ala", rules={"game": "chinczyk"})
    world.do(ROOM, "b", "sit", name="Bartek")
    world.do(ROOM, "a", "ready", colour="red")
    with refused("colour_taken"):
        world.do(ROOM, "b", "ready", colour="red")
    world.do(ROOM, "b", "ready")
    colours = {seat["name"]: seat["colour"] for seat in world.view(ROOM)["seats"]}
    assert colours == {"Ala": "red", "Bartek": "blue"}
    with refused("not_offered_here"):
        world.do(ROOM, "a", "offer_tie")


def test_an_offer_of_a_tie_stands_until_the_opponent_answers_or_moves(world):
    first, second = world.friendly(CHECKERS)
    world.do(ROOM, first, "offer_tie")
    with refused("no_offer"):
        world.do(ROOM, first, "answer_tie", accept=True)
    world.do(ROOM, second, "answer_tie", accept=False)
    with refused("already_offered"):
        world.do(ROOM, first, "offer_tie")
    step(world)
    world.do(ROOM, first, "offer_tie")
    step(world)
    with refused("no_offer"):
        world.do(ROOM, second, "answer_tie", accept=True)
    world.do(ROOM, first, "offer_tie")
    step(world)
    world.do(ROOM, second, "answer_tie", accept=True)
    assert world.view(ROOM)["outcome"] == {"winner": None, "reason": "agreement"}


def test_a_rematch_needs_both_and_swaps_the_colours(world):
    first, second = world.friendly(CHECKERS)
    with refused("not_offered_here"):
        world.do(ROOM, first, "rematch")
    world.do(ROOM, first, "resign")
    world.do(ROOM, first, "rematch")
    assert world.view(ROOM)["rematch"] is None
    world.do(ROOM, second, "rematch")
    assert world.start(world.view(ROOM)["rematch"]) == [second, first]


def test_an_invitation_takes_one_friend_and_lapses_after_a_day(world):
    world.do(ROOM, "a", "invite_friend", name="Ala", rules=CHECKERS)
    world.do(ROOM, "a", "sit", name="Ala again")
    world.do(ROOM, "b", "sit", name="Bartek")
    with refused("room_full"):
        world.do(ROOM, "c", "sit", name="Celina")
    world.wait(24 * 3600)
    assert world.view(ROOM)["phase"] == "cancelled"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Łucja\u00a0\tZ\u0307o\u0301łc\u0301 ", "Łucja Żółć"),
        ("Ola\u202e\0", "Ola"),
        ("=1+1", "=1+1"),
    ],
)
def test_names_are_tidied(world, typed, shown):
    world.do(ROOM, "a", "invite_friend", name=typed, rules=CHECKERS)
    assert world.view(ROOM)["seats"][0]["name"] == shown


@pytest.mark.parametrize("typed", ["", " \u200b ", "x" * 61])
def test_an_empty_or_endless_name_is_refused(world, typed):
    with refused("bad_name"):
        world.do(ROOM, "a", "invite_friend", name=typed, rules=CHECKERS)
