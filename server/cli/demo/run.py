"""Starts the demo's server, has a cup or a friendly game played on it, and prints the result."""

import asyncio
import json
import secrets
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from plansza import Client
from server.cli.demo.board import Board
from server.cli.demo.choice import Choice
from server.cli.demo.cup import Cup
from server.games.extras import Json, Script, extras_of
from server.node import Node, running

PAUSE_SECONDS = 8
"""Time for a person to open the address before the start, and to see the podium after."""

_NAMES = (
    "Ala Bartek Celina Darek Ewa Franek Gosia Henryk Iga Janek Kasia Łucja Marek Nina Olek Zosia"
)


class Demo(NamedTuple):
    node: Node
    players: dict[str, Client]
    """By name."""
    script: Script
    seed: str
    watched: bool
    """Whether it is played for people, slowly and with a commentary."""

    @property
    def pace(self) -> float:
        return self.script.pace if self.watched else 0

    def say(self, line: str) -> None:
        if self.watched:
            print(line, flush=True)

    async def pause(self) -> None:
        await asyncio.sleep(PAUSE_SECONDS if self.watched else 0)


async def run(choice: Choice, seed: str | None, as_json: bool) -> None:
    seed = secrets.token_hex(8) if seed is None else seed
    if choice.format == "friendly":
        play = partial(_play_friendly, choice.friendly_rules())
    else:
        play = partial(_play_cup, choice.cup_setup())
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        node = await stack.enter_async_context(running("127.0.0.1", 0, folder, _seeded(seed)))
        players = {
            # A room's id, and so its dice, follow from the token that opens it.
            name: await stack.enter_async_context(Client(node.local_address, token=f"{name:_<16}"))
            for name in _names(choice.players)
        }
        demo = Demo(node, players, extras_of(choice.game).script, seed, not as_json)
        record = {"players": list(players)} | await play(demo)
        if as_json:
            print(json.dumps(record))
        podium = (f"{rank}. {name}" for rank, name in enumerate(record["podium"], 1))
        demo.say("Podium: " + (", ".join(podium) or "nobody, after a tie"))
        await demo.pause()


async def _play_cup(setup: Json, demo: Demo) -> Json:
    address, key = demo.node.local_address, demo.node.key
    async with Client(address, token="0" * 16, key=key) as organiser:
        create = {"type": "create_tournament", "name": "Demo", "cups": [setup], "listed": True}
        stream = await organiser.submit(None, create, command_id="demo")
        demo.say(f"Watch at {address}/t/{stream}")
        for name, player in demo.players.items():
            # With the key, or so many entries at once would be paced and taken for a flood.
            async with Client(address, token=player.token, key=key) as at_the_desk:
                await at_the_desk.send(stream, "enter", name=name)
        await organiser.send(stream, "configure", entries_open=False)
        players = list(demo.players.values())
        cup = Cup(await organiser.watch(stream), players, demo.script, demo.seed)
        await demo.pause()
        await organiser.send(stream, "draw", cup=0)
        await cup.play(demo.pace, lambda match: demo.say(_result(match)))
        return cup.record()


async def _play_friendly(rules: Json, demo: Demo) -> Json:
    (host_name, host), *guests = demo.players.items()
    invite = {"type": "invite_friend", "name": host_name, "rules": rules}
    room = await host.submit(None, invite, command_id="demo")
    for name, guest in guests:
        await guest.send(room, "sit", name=name)
    demo.say(f"Watch at {demo.node.local_address}/r/{room}")
    await demo.pause()
    board = await Board.open(room, demo.players.values(), demo.script, demo.seed)
    while not board.view["outcome"]:
        await asyncio.sleep(demo.pace)
        await board.step(demo.pace)
    return _friendly_record(board.summary())


def _friendly_record(game: Json) -> Json:
    """In the shape of a cup's."""
    players, winner, order = game["seats"], game["winner"], game["order"]
    match = {"stage": "friendly", "round": 1, "players": players, "winner": winner, "games": [game]}
    standings = [
        {
            "place": place if order else 1,
            "name": name,
            "points": int(name == winner) if order else 0.5,
            "tie_breaks": [],
        }
        for place, name in enumerate(order or players, 1)
    ]
    return {"matches": [match], "podium": order[:3], "byes": [], "standings": standings}


def _result(match: Json) -> str:
    result = "tied" if match["winner"] is None else f"won by {match['winner']}"
    return f"Round {match['round']}: {' v '.join(match['players'])}, {result}"


def _seeded(seed: str) -> Callable[[str], str]:
    """Seeds from one generator for each stream, so the order of their requests does not matter."""
    generator = cache(lambda stream: Random(f"{seed} server {stream}"))
    return lambda stream: generator(stream).randbytes(32).hex()


def _names(count: int) -> list[str]:
    first = _NAMES.split()
    rounds = (divmod(number, len(first)) for number in range(count))
    return [f"{first[index]} {again + 1}" if again else first[index] for again, index in rounds]
