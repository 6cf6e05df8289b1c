"""A tournament of made-up people, played through the Python client until it is worth a picture."""

from collections.abc import Awaitable, Callable
from itertools import product
from random import Random
from typing import NamedTuple

import msgspec

from engine.jenga import bots
from engine.jenga.view import View
from plansza import Client, Watch
from server.games.extras import Json, extras_of

FIRST_NAMES = ("Zosia", "Janek", "Hania", "Antek", "Łucja", "Franek", "Maja", "Staś", "Iga")
SURNAMES = ("Nowak", "Wójcik", "Mazur", "Król", "Żak")
ENTRANTS = {"checkers": 12, "chinczyk": 24, "jenga": 6}


class Seat(NamedTuple):
    client: Client
    room: Watch


class Stage:
    def __init__(self, organiser: Client, watch: Watch, players: list[Client]) -> None:
        self.watch = watch
        self._organiser = organiser
        self._players = players

    @classmethod
    async def set(cls, organiser: Client, connect: Callable[[], Awaitable[Client]]) -> "Stage":
        """A cup of each game, drawn and with its first round called."""
        cups = [{"rules": {"game": game}, "venue": "online"} for game in ENTRANTS]
        stream = await organiser.send(
            None, "create_tournament", name="School Board Games Day", cups=cups
        )
        names = [" ".join(parts) for parts in product(FIRST_NAMES, SURNAMES)]
        Random(1).shuffle(names)
        players = []
        for cup, count in enumerate(ENTRANTS.values()):
            for _ in range(count):
                players.append(await connect())
                await players[-1].send(stream, "enter", name=names.pop(), cups=[cup])
            await organiser.send(stream, "draw", cup=cup)
            await organiser.send(stream, "set_pace", cup=cup, waits_for_judge=False)
        return cls(organiser, await organiser.watch(stream), players)

    def _called(self, cup: int) -> list[Json]:
        return [m for m in self.watch.view["cups"][cup]["matches"] if m["status"] == "called"]

    async def decide(self, game: str, count: int) -> None:
        cup = list(ENTRANTS).index(game)
        for n, match in enumerate(self._called(cup)[:count]):
            winner = match["sides"][n % 2]["entry"]
            await self._organiser.send(
                self.watch.stream, "award", cup=cup, match=match["id"], winner=winner
            )
        await self.watch.until(lambda view: view["cups"][cup]["matches"][count - 1]["how"])

    async def start(self, game: str) -> list[Seat]:
        """Starts the last called match of the game's cup, and returns its seats in order."""
        match = self._called(list(ENTRANTS).index(game))[-1]
        clients = [self._players[side["entry"]] for side in match["sides"]]
        seats = [Seat(client, await client.watch(match["room"])) for client in clients]
        for client in clients:
            await client.send(match["room"], "ready")
        for seat in seats:
            await seat.room.until(lambda view: view["phase"] == "playing")
        return sorted(seats, key=lambda seat: int(seat.room.you["seat"]))


def _choose(game: str, position: Json, random: Random) -> Json:
    if game != "jenga":
        return extras_of(game).script.choose(position, random)
    # The demo's script is rash on purpose, and this tower has to stand.
    move: Json = msgspec.to_builtins(bots.careful(msgspec.convert(position, View), (), random))
    return move


async def play(seats: list[Seat], until: Callable[[Json], bool]) -> Seat:
    """Plays until the room's view satisfies `until`, and returns the seat that is to move."""
    random = Random(3)
    while turn := seats[0].room.view["turn"]:
        client, room = mover = seats[int(turn["seat"])]
        if until(room.view):
            return mover
        await client.play(room, _choose(room.view["rules"]["game"], room.view["position"], random))
        for seat in seats:
            await seat.room.reach(room.seq)
    raise SystemExit("By chance a game ended before its picture was taken. Run it again.")
