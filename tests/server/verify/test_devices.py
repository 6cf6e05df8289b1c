"""Shared devices under every ruling at once: no table is shared, the cups end, and they verify."""

from contextlib import suppress
from unittest.mock import patch

import pytest

from engine.refusal import Refusal
from tests.cases import quick_first
from tests.engine.tournament.cups import T
from tests.engine.tournament.devices.hall import Hall
from tests.engine.tournament.rulings.test_random_rulings import (
    assert_no_match_was_overlooked,
    assert_nobody_is_in_two_places,
    random_ruling,
)
from tests.server.verify.samples import held
from tests.server.verify.test_leagues import Audited

GAMES = ("checkers", "chinczyk")


def device_event(hall):
    random, world, state = hall.world.random, hall.world, hall.state
    table, other = (random.choice(sorted(state.devices)) for _ in "ab")
    person, entry = state.devices[table].person or "nobody", random.randrange(len(state.entries))
    players = [entry, random.randrange(len(state.entries))]
    actions = [
        lambda: hall.add(random.sample(GAMES, random.randint(0, 2))),
        lambda: hall.judge("revoke_device", table=table),
        lambda: hall.judge("set_up_device", table=table, games=random.sample(GAMES, 1)),
        lambda: hall.judge("configure", tables={"checkers": random.randint(0, 3)}),
        lambda: hall.judge("ask_to_play", entry=entry),
        lambda: hall.mark(entry, table=random.randint(1, 5)),
        lambda: world.absent.symmetric_difference_update([person]),
        lambda: world.do(T, person, "report_in"),
        lambda: world.do(T, person, "play_here", players=players, game=random.choice(GAMES)),
        lambda: world.wait(25),
    ]
    if table in state.devices_in_use and hall.at(table) in world.streams:
        actions += [lambda: hall.move(table, other), lambda: hall.sit_down(hall.at(table))] * 3
        actions += [lambda: hall.finish(table)] * 4
    random.choice(actions)()


def assert_each_table_has_one_game(hall):
    state = hall.state
    games = [match for cup in state.cups for match in cup.matches.values() if match.live]
    on_devices = [game.device.table for game in (*games, *state.playing_on.games) if game.device]
    assert len(on_devices) == len(set(on_devices))
    assert sorted(m.device.table for m in games if m.device) == sorted(state.devices_in_use)
    wooden = {number for game in GAMES for number in state.table_numbers(game)}
    assert state.devices.keys().isdisjoint(wooden | {m.table.shown for m in games if m.table})


@pytest.mark.parametrize("seed", quick_first(range(6), range(200)))
def test_cups_on_devices_with_every_kind_of_ruling_end_and_verify(seed):
    setup = {"venue": ("table", "online")[seed % 3 == 0], "judged": seed % 2 == 0, "seed": seed}
    with patch("tests.engine.tournament.cups.World", Audited):
        hall = Hall(4 + seed % 7, 2, wood=seed % 2, games=GAMES, playing_on=True, **setup)
    hall.judge("configure", distinct_tables=seed % 4 < 2)
    world = hall.draw().world
    for _ in range(120):
        world.holds_mail = True
        with suppress(Refusal):
            world.random.choice([device_event, random_ruling])(hall)
        world.deliver(world.random.choice([0, 1, None, None]))
        assert_nobody_is_in_two_places(hall)
        assert_each_table_has_one_game(hall)
        assert_no_match_was_overlooked(hall)
    world.holds_mail = False
    world.deliver()
    for entry in hall.state.entry_ids():
        hall.mark(entry)
    hall.add(GAMES)
    hall.add(GAMES)
    for cup in (0, 1):
        hall.judge("set_break", cup=cup, on_break=False)
        hall.judge("set_pace", cup=cup, waits_for_judge=False)
    while unfinished := [cup for cup in hall.state.cups if cup.status != "finished"]:
        if called := sorted(hall.state.called_to.items()):
            entry, (cup, match) = called[0]
            hall.judge("award", cup=cup, match=match, winner=entry)
        else:
            hall.judge("break_tie", cup=unfinished[0].id, by="lot")
    assert held(world.record()).podiums == held(world.transfer()).podiums == 2
