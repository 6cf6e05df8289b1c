"""Rooms of three and four seats, from the invitation to the rematch."""

from itertools import permutations

import pytest

from tests.engine.tournament.cups import CupRun
from tests.engine.world import World, refused

R = "r-1"


def rules(players, **options):
    return {"game": "chinczyk", "classic": {"players": players, "pawns": 2}, **options}


def invited(players, guests, seed=0, **options):
    world = World(seed)
    world.do(R, "a", "invite_friend", name="a", rules=rules(players, **options))
    for guest in guests:
        world.do(R, guest, "sit", name=guest)
    return world


def started(players, seed=0, **options):
    world = invited(players, "bcd"[: players - 1], seed, **options)
    return world, world.start(R)


def with_bots(people, **options):
    world = invited(4, people[1:], **options)
    world.do(R, "a", "start_early", level="easy")
    for person in people:
        world.do(R, person, "ready")
    return world


def names(world, room=R):
    return [seat["name"] for seat in world.view(room)["seats"]]


def step(world):
    state = world.state(R)
    if state.forced_at is not None:
        world.wait(0.8)
    elif state.bots_turn:
        world.work(R)
    elif options := state.game.view(state.position).options:
        world.play(R, type="move_pawn", pawn=options[0].pawn)
    else:
        world.play(R, type="roll")


def play_until(world, condition):
    while not condition(world.state(R)):
        step(world)


def places(world):
    return [tuple(each.values()) for each in world.view(R)["position"]["classic"]["places"]]


def test_the_game_starts_when_every_seat_is_taken_and_ready_in_colours_of_their_own():
    world = invited(4, "bc")
    world.do(R, "c", "ready", colour="red")
    with refused("colour_taken"):
        world.do(R, "a", "ready", colour="red")
    world.start(R)
    assert [world.view(R)[key] for key in ("phase", "free_seats", "host")] == ["waiting", 1, 0]
    world.do(R, "d", "sit", name="d")
    with refused("room_full"):
        world.do(R, "e", "sit", name="e")
    world.do(R, "d", "ready")
    view = world.view(R)
    assert (view["phase"], view["clocks"]) == ("playing", [30_000] * 4)
    assert len({seat["colour"] for seat in view["seats"]}) == 4
    assert [world.you(R, person)["seat"] for person in [*names(world), "e"]] == [0, 1, 2, 3, None]


def test_the_lot_can_give_every_order():
    assert {tuple(started(3, seed)[1]) for seed in range(30)} == set(permutations("abc"))


def test_only_the_host_starts_with_fewer_players_and_not_alone():
    world = invited(4, "")
    with refused("too_few_players"):
        world.do(R, "a", "start_early")
    with refused("not_offered_here"):
        world.do(R, "a", "start_early", level="hard")
    world.do(R, "b", "sit", name="b")
    world.start(R)
    with refused("forbidden"):
        world.do(R, "b", "start_early")
    world.do(R, "a", "start_early")
    view = world.view(R)
    assert (view["phase"], view["rules"]["classic"]["players"]) == ("playing", 2)
    assert view["position"]["classic"]["starts"] == [0, 20]


def test_bots_take_the_free_seats_and_the_colours_that_people_left():
    seats = with_bots("ab").view(R)["seats"]
    assert sorted((seat["name"], seat["bot"], seat["colour"]) for seat in seats) == [
        ("Bot 1", "easy", "green"),
        ("Bot 2", "easy", "yellow"),
        ("a", None, "red"),
        ("b", None, "blue"),
    ]


def test_a_guest_who_goes_frees_a_seat_and_the_host_who_goes_cancels():
    world = invited(4, "bcd")
    world.do(R, "d", "ready")
    world.do(R, "b", "abandon")
    for seat in (0, 2, 3):
        with refused("stale"):
            world.do(R, "a", "free_seat", seat=seat)
    world.do(R, "a", "free_seat", seat=1)
    assert (names(world), world.view(R)["free_seats"]) == (["a", "d"], 2)
    world.do(R, "a", "abandon")
    assert world.view(R)["phase"] == "cancelled"


def test_coming_and_going_has_a_limit_which_leaves_the_host_a_game():
    world = invited(3, "")
    for _ in range(100):
        world.do(R, "b", "sit", name="b")
        world.do(R, "b", "abandon")
    with refused("too_many"):
        world.do(R, "b", "sit", name="b")
    world.do(R, "a", "start_early", level="easy")
    assert names(world) == ["a", "Bot 1", "Bot 2"]


def test_the_mover_who_resigns_after_a_six_leaves_a_fresh_roll_and_three_who_finish():
    world, people = started(4)
    play_until(world, lambda room: room.position.die == 6 and room.decision > 40)
    seat = world.state(R).turn
    world.wait(0.5)
    world.do(R, people[seat], "resign")
    view = world.view(R)
    assert (view["turn"]["seat"], view["deadline"]) == ((seat + 1) % 4, world.now + 30_000)
    assert (view["position"]["die"], view["position"]["pawns"][seat]) == (None, [0, 0])
    assert places(world) == [(seat, 4, "resignation")]
    with refused("not_playing"):
        world.do(R, people[seat], "resign")
    left_at, world._audit = len(view["history"]), False
    play_until(world, lambda room: room.outcome)
    view = world.view(R)
    assert (view["outcome"]["reason"], view["outcome"]["order"][3]) == ("home", seat)
    assert seat not in {played["seat"] for played in view["history"][left_at:]}


def test_leaving_out_of_turn_changes_neither_the_open_decision_nor_its_deadline():
    world, people = started(4)
    world.wait(10)
    before = world.view(R)
    world.do(R, people[2], "resign")
    assert [world.view(R)[key] for key in ("turn", "deadline")] == [before["turn"], 30_000]
    world.do(R, people[0], "resign")
    world.do(R, people[3], "resign")
    assert world.view(R)["outcome"] == {"winner": 1, "reason": "resignation", "order": [1, 3, 0, 2]}


def test_the_only_move_plays_itself_after_a_moment_even_without_a_clock():
    world, _ = started(3, turn_seconds=None)
    play_until(world, lambda room: room.position.die)
    assert world.view(R)["position"]["classic"]["forced"] == 0
    world.wait(0.7)
    assert world.view(R)["history"][-1]["play"]["type"] == "rolled"
    world.wait(0.1)
    play = world.view(R)["history"][-1]["play"]
    assert (play["to"], play["forced"], play["auto"]) == (1, True, False)


@pytest.mark.parametrize(("seconds", "reason"), [(30, "time"), (None, "absence")])
def test_somebody_who_has_vanished_takes_the_last_place_and_the_others_play_on(seconds, reason):
    world, people = started(3, turn_seconds=seconds)
    world.absent = {people[1]}
    while not places(world):
        world.wait(30) if world.state(R).turn == 1 else step(world)
    assert (places(world), world.view(R)["phase"]) == ([(1, 3, reason)], "playing")
    assert world.view(R)["position"]["missed"] == [0, 5 if seconds else 0, 0]


def test_once_a_try_has_timed_out_the_others_do_not_wait_for_the_next_two():
    world, _ = started(3, seed=2)
    world.wait(31.6)
    rolls = [each["play"] for each in world.view(R)["history"]]
    assert [(roll["playable"], roll["auto"]) for roll in rolls] == [(False, True)] * 3
    assert world.view(R)["position"]["missed"] == [1, 0, 0]
    assert (world.view(R)["turn"]["seat"], world.view(R)["deadline"]) == (1, world.now + 30_000)


def test_a_late_player_who_rolls_the_next_try_has_the_last_one_to_themselves():
    world, _ = started(3, seed=2)
    world.wait(30.5)
    world.play(R, type="roll")
    world.wait(29)
    assert [each["play"]["auto"] for each in world.view(R)["history"]] == [True, False]


def test_a_game_that_everybody_deserts_ends_by_itself():
    world, _ = started(4)
    world.wait(3600)
    assert world.view(R)["outcome"]["reason"] == "time"


def test_bots_wait_for_their_only_player_and_do_not_play_on_alone():
    world = World()
    world.do(R, "a", "play_bot", name="a", rules=rules(4), level="perfect")
    world.do(R, "a", "ready")
    seat = world.you(R, "a")["seat"]
    play_until(world, lambda r: r.decision > 40 and r.turn == seat and r.forced_at is None)
    world.absent, before = {"a"}, world.view(R)
    world.wait(3600)
    assert (world.view(R)["history"], world.view(R)["waits"]) == (before["history"], True)
    world.wait(24 * 3600)
    outcome, pawns = world.view(R)["outcome"], before["position"]["pawns"]
    assert (outcome["reason"], outcome["order"][3]) == ("absence", seat)
    gone = [sum(pawns[bot]) for bot in outcome["order"][:3]]
    assert gone == sorted(gone, reverse=True) and gone[0] > gone[2]


def test_bots_do_not_keep_one_person_waiting_for_another():
    world = with_bots("ab")
    world.absent, seat = {"b"}, world.you(R, "b")["seat"]
    while not places(world):
        world.wait(30) if world.state(R).turn == seat else step(world)
    assert (places(world), world.view(R)["waits"]) == ([(seat, 4, "time")], False)


def test_two_are_enough_for_a_rematch_which_seats_everybody():
    world, people = started(4)
    world._audit = False
    play_until(world, lambda room: room.outcome)
    world.do(R, people[2], "rematch")
    assert world.view(R)["rematch"] is None
    world.do(R, people[3], "rematch")
    world.do(R, people[0], "rematch")
    room = world.view(R)["rematch"]
    assert names(world, room) == [*people[1:], people[0]]
    for person in (people[3], people[2], people[0]):
        world.do(room, person, "ready")
    assert world.view(room)["host"] == 2
    world.wait(120)
    assert (world.view(room)["phase"], names(world, room)) == ("playing", [*people[2:], people[0]])


def test_the_only_person_who_stayed_needs_nobody_for_a_rematch():
    world = with_bots("ab")
    for person in "ba":
        world.do(R, person, "resign")
    world.do(R, "a", "rematch")
    room = world.view(R)["rematch"]
    world.do(room, "b", "abandon")
    world.do(room, "a", "ready")
    assert world.view(room)["phase"] == "playing"
    assert sorted(names(world, room)) == ["Bot 1", "Bot 2", "a"]


def test_the_organiser_hides_and_ends_it():
    world, _ = started(3)
    world.do(R, "organiser", "hide_game")
    world.do(R, "organiser", "end_game")
    world.wait(60)
    view = world.view(R)
    assert (view["phase"], view["hidden"], view["history"]) == ("cancelled", True, [])


@pytest.mark.parametrize("format", ["knockout", "swiss", "round_robin"])
def test_a_cup_of_any_format_plays_the_classic_game_for_two(format):
    run = CupRun.drawn(4, audit=False, games=["chinczyk"], rules=rules(2), format=format)
    match = run.matches("called")[0].id
    room = run.start(match)
    run.world.wait(3600)
    outcome = run.world.view(room)["outcome"]
    assert outcome.keys() == {"winner", "reason"} and outcome["reason"] == "time"
    assert (
        run.cup.matches[match].winner == run.world.state(room).seats[outcome["winner"]].player.entry
    )


def test_a_cup_refuses_more_seats_and_plans_for_a_longer_game():
    def minutes(**options):
        run = CupRun(2, games=["chinczyk"], rules=options)
        return run.ask("preview_draw", cup=0)["minutes"]

    assert [minutes(), minutes(classic={"pawns": 2}), minutes(classic={})] == [12, 12, 24]
    with refused("malformed"):
        minutes(classic={"players": 3})
