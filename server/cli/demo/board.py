"""One room, played by its scripted players."""

import asyncio
from collections.abc import Iterable
from random import Random

from plansza import Client, Refused, Watch
from server.games.extras import Json, Script


class Board:
    def __init__(self, seats: list[tuple[Client, Watch]], script: Script, random: Random) -> None:
        self._seats = seats
        self._script = script
        self._random = random

    @classmethod
    async def open(cls, room: str, players: Iterable[Client], script: Script, seed: str) -> "Board":
        """Everybody gets ready, which starts the game."""
        random, seats = Random(f"{seed} {room}"), []
        for client in players:
            seats.append((client, await client.watch(room)))
            await client.send(room, "ready", entropy=random.randbytes(16).hex())
        board = cls(seats, script, random)
        await board._in_step()
        return board

    @property
    def view(self) -> Json:
        return self._seats[0][1].view

    async def step(self, pace: float) -> None:
        """One decision, and any forced move after it: the server's timer must change no step."""
        client, room = next(s for s in self._seats if s[1].you["seat"] == self.view["turn"]["seat"])
        await client.play(room, self._script.choose(room.view["position"], self._random))
        if self._script.forced(room.view["position"]):
            await asyncio.sleep(pace)
            await self._play_forced(client, room)
        await self._in_step()

    async def _play_forced(self, client: Client, room: Watch) -> None:
        try:
            if move := self._script.forced(room.view["position"]):
                await client.play(room, move)
        except Refused as refusal:
            if refusal.code not in ("stale", "not_playing"):  # the server was quicker
                raise
            await room.until(lambda view: not self._script.forced(view["position"]))

    def summary(self) -> Json:
        """The finished game, as the JSON output has it."""
        seats, outcome = [seat["name"] for seat in self.view["seats"]], self.view["outcome"]
        winner = outcome["winner"]
        order = [] if winner is None else outcome.get("order", [winner, 1 - winner])
        return {
            "seats": seats,
            "winner": None if winner is None else seats[winner],
            "order": [seats[seat] for seat in order],
            "moves": self._script.transcribe(self.view["history"]),
        }

    async def close(self) -> None:
        for client, room in self._seats:
            await client.unwatch(room)

    async def _in_step(self) -> None:
        """Waits until all the players have seen the latest move."""
        latest = max(room.seq for _, room in self._seats)
        for _, room in self._seats:
            await room.reach(latest)
