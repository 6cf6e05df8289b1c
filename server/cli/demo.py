"""`plansza demo`: scripted players play a cup over real sockets.

All boards move in step, so that a seed fixes even the order in which the matches end.
"""

import asyncio
import json
import secrets
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from engine.tournament.formats.fit import advice_for
from engine.tournament.formats.knockout.bracket import PRELIMINARY
from engine.tournament.formats.registry import format_named
from engine.tournament.state import CupSetup, FormatName
from plansza import Client, Watch
from server.errors import UserError
from server.games.extras import Json, Script, extras_of
from server.node import running

PAUSE_SECONDS = 8
"""Time for a person to open the address before the draw, and to see the podium after."""

_NAMES = (
    "Ala Bartek Celina Darek Ewa Franek Gosia Henryk Iga Janek Kasia Łucja Marek Nina Olek Zosia"
)


class Choice(NamedTuple):
    game: str
    players: int
    format: FormatName
    rounds: int | None

    def setup(self) -> Json:
        """Raises a UserError if it does not suit the players."""
        if why := extras_of(self.game).missing():
            raise UserError(f"{self.game} cannot be played online here: {why}")
        own = format_named(self.format).outline(self.players, None).rounds
        setup = {
            "rules": {"game": self.game},
            "judged": False,
            "venue": "online",
            "format": self.format,
            "rounds": None if self.rounds == own else self.rounds,
        }
        if advice := advice_for(msgspec.convert(setup, CupSetup), self.players):
            raise UserError(advice.refusal().detail)
        return setup


class Board:
    """One room, played by its two scripted players."""

    def __init__(self, match: int, seats: list[tuple[Client, Watch]], random: Random) -> None:
        self.match = match
        self._seats = seats
        self._random = random

    @classmethod
    async def open(cls, match: Json, players: list[Client], seed: str) -> "Board":
        random, seats = Random(f"{seed} {match['room']}"), []
        for side in match["sides"]:
            client = players[side["entry"]]
            seats.append((client, await client.watch(match["room"])))
            await client.send(match["room"], "ready", entropy=random.randbytes(16).hex())
        board = cls(match["id"], seats, random)
        await board._in_step()
        return board

    @property
    def view(self) -> Json:
        return self._seats[0][1].view

    async def step(self, script: Script) -> None:
        client, room = next(s for s in self._seats if s[1].you["seat"] == self.view["turn"]["seat"])
        await client.play(room, script.choose(room.view["position"], self._random))
        await self._in_step()

    async def close(self) -> None:
        for client, room in self._seats:
            await client.unwatch(room)

    async def _in_step(self) -> None:
        """Waits until both players have seen the latest move."""
        latest = max(room.seq for _, room in self._seats)
        for _, room in self._seats:
            await room.reach(latest)


class Cup:
    def __init__(self, tournament: Watch, players: list[Client], script: Script, seed: str) -> None:
        self._tournament = tournament
        self._players = players
        self._script = script
        self._seed = seed
        self._games: dict[int, list[Json]] = {}
        self.matches: list[Json] = []

    @property
    def view(self) -> Json:
        cup: Json = self._tournament.view["cups"][0]
        return cup

    def name(self, entry: int) -> str:
        return str(self._tournament.view["entries"][entry]["name"])

    async def play(self, pace: float, on_match: Callable[[Json], None]) -> None:
        boards: dict[int, Board] = {}
        while self.view["status"] != "finished":
            await self._tournament.until(lambda _: self.view["pairing"] != "working")
            if why := self.view["pairing"]:
                raise UserError(f"the next round could not be paired ({why})")
            called = [m for m in self.view["matches"] if m["room"] and m["id"] not in boards]
            for board in await asyncio.gather(*(self._open(match) for match in called)):
                boards[board.match] = board
            await asyncio.sleep(pace)
            await asyncio.gather(*(board.step(self._script) for board in boards.values()))
            for match in sorted(boards):
                if boards[match].view["outcome"] and (
                    summary := await self._end(boards.pop(match))
                ):
                    self.matches.append(summary)
                    on_match(summary)

    async def _open(self, match: Json) -> Board:
        return await Board.open(match, self._players, self._seed)

    async def _end(self, board: Board) -> Json | None:
        """Notes the game's result, and returns the match's summary if the game decided it."""
        room, games = board.view, self._games.setdefault(board.match, [])
        seats, winner = [seat["name"] for seat in room["seats"]], room["outcome"]["winner"]
        moves = self._script.transcribe(room["history"])
        games.append(
            {"seats": seats, "winner": None if winner is None else seats[winner], "moves": moves}
        )
        await board.close()
        await self._tournament.until(
            lambda _: self.view["matches"][board.match]["room"] != room["id"]
        )
        match = self.view["matches"][board.match]
        if match["status"] != "finished":
            return None
        return {
            "stage": match["stage"],
            "round": match["round"] - self.view["matches"][0]["round"] + 1,
            "players": [self.name(side["entry"]) for side in match["sides"]],
            "winner": None if match["winner"] is None else self.name(match["winner"]),
            "games": games,
        }

    def byes(self) -> list[Json]:
        """A round robin has none: its rests score nothing."""
        if self.view["format"] != "knockout":
            return [
                {"round": b["round"], "player": self.name(b["entry"])} for b in self.view["byes"]
            ]
        preliminary = [match for match in self.view["matches"] if match["round"] == PRELIMINARY]
        playing = {side["entry"] for match in preliminary for side in match["sides"]}
        others = (score["entry"] for score in self.view["scores"] if score["entry"] not in playing)
        return [{"round": 1, "player": self.name(entry)} for entry in others if playing]

    def standings(self) -> list[Json]:
        rows = zip(self.view["ranks"], self.view["scores"], strict=True)
        return [
            {
                "place": rank,
                "name": self.name(score["entry"]),
                "points": score["points"],
                "tie_breaks": score["tie_breaks"],
            }
            for rank, score in sorted(rows, key=lambda row: row[0])
        ]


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


async def run(choice: Choice, seed: str | None, as_json: bool) -> None:
    seed = secrets.token_hex(8) if seed is None else seed
    cups, script, names = [choice.setup()], extras_of(choice.game).script, _names(choice.players)

    def say(line: str) -> None:
        if not as_json:
            print(line, flush=True)

    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        node = await stack.enter_async_context(running("127.0.0.1", 0, folder, _seeded(seed)))
        address = node.local_address
        organiser = await stack.enter_async_context(Client(address, token="0" * 16, key=node.key))
        create = {"type": "create_tournament", "name": "Demo", "cups": cups, "listed": True}
        stream = await organiser.submit(None, create, command_id="demo")
        say(f"Watch at {address}/t/{stream}")

        players = [await stack.enter_async_context(Client(address)) for _ in names]
        for player, name in zip(players, names, strict=True):
            # With the key, or so many entries at once would be paced and taken for a flood.
            async with Client(address, token=player.token, key=node.key) as at_the_desk:
                await at_the_desk.send(stream, "enter", name=name)
        await organiser.send(stream, "configure", entries_open=False)
        cup = Cup(await organiser.watch(stream), players, script, seed)
        await asyncio.sleep(0 if as_json else PAUSE_SECONDS)
        await organiser.send(stream, "draw", cup=0)
        await cup.play(
            0 if as_json else script.pace,
            lambda match: say(_result(match)),
        )

        podium = [cup.name(entry) for entry in cup.view["podium"]]
        if as_json:
            played = {"players": names, "matches": cup.matches, "podium": podium}
            print(json.dumps(played | {"byes": cup.byes(), "standings": cup.standings()}))
        else:
            say("Podium: " + ", ".join(f"{rank}. {name}" for rank, name in enumerate(podium, 1)))
            await asyncio.sleep(PAUSE_SECONDS)
