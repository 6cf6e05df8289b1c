"""A bot in a room, whatever its game."""

import pytest

from engine.checkers import bots
from engine.checkers.search import LEAST_NODES, Search
from engine.games import GAMES
from server.games.extras import choose, extras_of
from tests.engine.world import World, refused

R = "r-1"
CHECKERS = {"game": "checkers"}


def against(level="easy", rules=CHECKERS, seed=0, **ready):
    world = World(seed)
    world.do(R, "a", "play_bot", name="Ala", rules=rules, level=level)
    world.do(R, "a", "ready", **ready)
    return world


def on_bots_turn():
    world = against()
    if world.seated(R)[0] == "a":
        world.play(R, type="move_piece", move="c3-d4")
    return world


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_level_that_a_game_names_makes_legal_moves(game):
    assert tuple(extras_of(game.name).bots) == game.bots
    assert tuple(extras_of(game.name).hurried_bots) == game.searching_bots
    for level in game.bots:
        worlds = (against(level, {"game": game.name}, seed) for seed in range(20))
        world = next(world for world in worlds if world.job(R))
        assert [seat["bot"] for seat in world.view(R)["seats"]] == [level, None]
        while world.job(R):
            thinks = "search" if level == "hard" else "quick"
            assert world.job(R).lane == ("practice" if world.view(R).get("pending") else thinks)
            world.work(R)
        assert (world.view(R)["phase"], world.view(R)["turn"]["seat"]) == ("playing", 1)


def test_the_hard_bot_searches_little_without_time_and_in_full_with_enough(monkeypatch):
    worlds = (against("hard", seed=seed) for seed in range(20))
    choice = next(job.work for world in worlds if (job := world.job(R)))
    searches = []

    def kept(*given, **named):
        searches.append(Search(*given, **named))
        return searches[-1]

    monkeypatch.setattr(bots, "Search", kept)
    choose(choice, lambda: True)
    assert choose(choice, lambda: False) == choose(choice)
    hurried, unhurried, unlimited = (search.nodes for search in searches)
    assert LEAST_NODES < hurried < 2 * LEAST_NODES
    assert unhurried == unlimited > bots.LEVELS["hard"].nodes


def test_an_unknown_level_is_refused_and_nobody_can_take_the_bots_seat():
    with refused("not_offered_here"):
        against("grandmaster")
    with refused("room_full"):
        against().do(R, "b", "sit", name="Bartek")


def test_the_person_chooses_a_colour_first():
    seats = against(rules={"game": "chinczyk"}, colour="red").view(R)["seats"]
    assert {seat["bot"]: seat["colour"] for seat in seats} == {None: "red", "easy": "blue"}


def test_a_bot_that_waits_for_a_worker_loses_no_time_and_costs_none():
    world = on_bots_turn()
    world.wait(5_000)
    world.work(R)
    assert min(world.view(R)["clocks"]) >= 600_000
    assert world.view(R)["outcome"] is None


def test_a_choice_that_comes_twice_counts_once():
    world = on_bots_turn()
    job = world.job(R)
    world.work(R, job)
    before = world.view(R)
    world.work(R, job)
    assert world.view(R) == before


def test_a_bot_whose_work_keeps_failing_resigns():
    world = on_bots_turn()
    world.tell(R, world.job(R).failed)
    assert world.view(R)["outcome"] == {
        "winner": world.you(R, "a")["seat"],
        "reason": "resignation",
    }


def test_a_bot_declines_a_tie_and_accepts_a_rematch():
    world = against()
    world.do(R, "a", "offer_tie")
    assert world.view(R)["offer"] is None
    assert world.view(R)["seats"][world.you(R, "a")["seat"]]["offers"] == 1
    world.do(R, "a", "resign")
    world.do(R, "a", "rematch")
    rematch = world.view(R)["rematch"]
    world.do(rematch, "a", "ready")
    assert world.seated(rematch) == world.seated(R)[::-1]
    assert world.view(rematch)["phase"] == "playing"


def on_persons_turn(rules, level="easy"):
    worlds = (against(level, rules, seed) for seed in range(20))
    return next(world for world in worlds if not world.job(R))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_bot_waits_a_day_for_a_player_without_a_connection(game):
    world = on_persons_turn({"game": game.name}, game.bots[0])
    world.absent = {"a"}
    world.wait(23 * 3600)
    view = world.view(R)
    assert (view["phase"], view["history"], view["deadline"]) == ("playing", [], None)
    world.wait(2 * 3600)
    assert world.view(R)["outcome"] == {"winner": 1, "reason": "absence"}


def test_a_bot_waits_though_the_time_runs_out_before_anybody_has_looked():
    world = on_persons_turn({"game": "chinczyk", "turn_seconds": 1})
    world.absent = {"a"}
    world.wait(60)
    assert world.view(R)["history"] == []


def test_the_wait_costs_no_time_and_the_clock_runs_again_from_the_next_turn():
    world = on_persons_turn(CHECKERS)
    world.absent = {"a"}
    world.wait(3600)
    world.absent = set()
    world.play(R, type="move_piece", move="c3-d4")
    world.work(R)
    assert world.view(R)["deadline"] == world.now + 605_000
    world.wait(605)
    assert world.view(R)["outcome"] == {"winner": 1, "reason": "time"}
