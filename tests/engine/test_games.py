"""What every game in the list must keep to."""

from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest

from engine.games import GAMES, Move, Play, Rules, game_of
from server.files.roster.cells.games import games_listed
from server.games.extras import extras_of
from tests.engine.world import World

R = "r-1"
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


@pytest.mark.parametrize("union", [Move, Play], ids=["moves", "plays"])
def test_no_two_games_share_a_class_name(union):
    names = Counter(each.__name__ for each in get_args(union))
    assert [name for name, count in names.items() if count > 1] == []


@every_game
def test_its_name_alone_gives_its_rules_and_its_moves_are_listed(game):
    assert game_of(msgspec.convert({"game": game.name}, Rules)) is game
    assert set(game.moves) <= set(get_args(Move))


@every_game
def test_a_roster_may_name_it_in_either_language(game):
    assert games_listed(game.title.pl) == games_listed(game.title.en) == {game.name}


@every_game
def test_the_demo_can_play_it_and_each_play_leads_back_to_its_move(game):
    world, random = World(), Random(0)
    world.friendly({"game": game.name})
    for _ in range(3 if game.slow else 40):
        if world.view(R)["outcome"]:
            break
        move = extras_of(game.name).script.choose(world.view(R)["position"], random)
        world.play(R, **move)
        if worked := world.job(R):
            assert game.slow
            world.work(R)
        expected = None if worked else msgspec.convert(move, Move)
        assert game.move_behind(world.state(R).history[-1].play) == expected
