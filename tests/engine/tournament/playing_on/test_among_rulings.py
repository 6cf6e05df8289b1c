from contextlib import suppress

import pytest

from engine.refusal import Refusal
from tests.engine.tournament.cups import CupRun
from tests.engine.tournament.rulings.test_random_rulings import random_ruling


def assert_extra_games_are_in_nobodys_way(run):
    state = run.state
    games, waiting = state.playing_on.games, state.playing_on.waiting
    people = [*state.called_to, *(n for game in games for n in game.players)]
    people += [wish.entry for wish in waiting]
    assert len(people) == len(set(people))
    tables = [(state.cups[game.cup].game.name, game.table) for game in games if game.table]
    tables += state.tables_in_use
    assert len(tables) == len(set(tables))


@pytest.mark.parametrize("seed", range(8))
def test_whatever_a_judge_rules_no_player_and_no_table_has_two_games(seed):
    run = CupRun.drawn(
        14, seed=seed, audit=seed < 2, games=("checkers", "jenga"), judged=True, playing_on=True
    )
    world = run.world
    world.holds_mail = True
    for _ in range(150):
        with suppress(Refusal):
            run.judge("ask_to_play", entry=world.random.randrange(14))
        with suppress(Refusal):
            random_ruling(run)
        world.deliver(world.random.choice([0, 1, None]))
        assert_extra_games_are_in_nobodys_way(run)
    world.deliver()
    under_way = {game["room"] for game in run.view["playing_on"]["games"]} - {None}
    rooms = map(run.state.extra_room, range(run.state.playing_on.games_made))
    assert {
        room for room in rooms if room in run.state.rooms and world.state(room).is_open
    } == under_way
    assert run.state.playing_on.games_made > 2
