"""Players who play cups for as long as the faults last, and note each acknowledged move."""

import asyncio
import secrets
from contextlib import AsyncExitStack, suppress
from itertools import cycle, islice
from random import Random

from plansza import Client, Refused
from server.games.extras import extras_of
from tests.chaos.audit import Acknowledged

CLOCK_SECONDS = 8
CUPS = [
    (5, {"game": "checkers", "clock": {"seconds": CLOCK_SECONDS, "increment": 1}}),
    (4, {"game": "chinczyk", "turn_seconds": CLOCK_SECONDS}),
    (2, {"game": "jenga", "choose_seconds": CLOCK_SECONDS - 1, "warning_seconds": 1}),
]
FORMATS = ("swiss", "round_robin", "knockout")
"""Each game's cups take them in turn, and no two games begin with the same."""
THINK_SECONDS = 0.08
_ALREADY_OVER = ("not_playing", "too_late", "stale", "not_your_turn")


class Players:
    def __init__(self, address, key, seed):
        self.acknowledged = []
        self.tournaments = []
        self.stopping = False
        """Once it is set, the players resign their games, so that every cup still ends."""
        self._address = address
        self._key = key
        self._random = Random(seed)
        self._progress = asyncio.Event()

    async def run(self):
        async with asyncio.TaskGroup() as tasks:
            for n, (count, rules) in enumerate(CUPS):
                tasks.create_task(self._hold_cups(count, rules, islice(cycle(FORMATS), n, None)))

    async def moves(self, count):
        """Waits for so many more acknowledgements."""
        wanted = len(self.acknowledged) + count
        while len(self.acknowledged) < wanted:
            self._progress.clear()
            await self._progress.wait()

    async def _hold_cups(self, count, rules, formats):
        async with AsyncExitStack() as stack:
            organiser = await stack.enter_async_context(Client(self._address, key=self._key))
            clients = [await stack.enter_async_context(Client(self._address)) for _ in range(count)]
            while not self.stopping:
                cups = [
                    {"rules": rules, "judged": False, "venue": "online", "format": next(formats)}
                ]
                stream = await organiser.send(None, "create_tournament", name="Chaos", cups=cups)
                self.tournaments.append(stream)
                for number, client in enumerate(clients):
                    await client.send(stream, "enter", name=f"Gracz {number}")
                await organiser.send(stream, "draw", cup=0)
                await asyncio.gather(*(self._take_part(client, stream) for client in clients))

    async def _take_part(self, client, stream):
        watch, played = await client.watch(stream), {None}

        def finished(view):
            return view["cups"][0]["status"] == "finished"

        while not finished(
            await watch.until(lambda v: finished(v) or watch.you["room"] not in played)
        ):
            played.add(room := watch.you["room"])
            await self._play(client, room)
        await client.unwatch(watch)

    async def _play(self, client, stream):
        room = None
        while room is None:
            with suppress(Refused):  # a kill may come between a call and its room
                room = await client.watch(stream)
        await client.send(stream, "ready")
        script = extras_of(room.view["rules"]["game"]).script

        def my_turn(view):
            return view["turn"] and view["turn"]["seat"] == room.you["seat"] and not view["pending"]

        while my_turn(await room.until(lambda view: view["outcome"] or my_turn(view))):
            decision = room.view["turn"]["decision"]
            move = script.choose(room.view["position"], self._random)
            await asyncio.sleep(self._random.uniform(0, 2 * THINK_SECONDS))
            try:
                if self.stopping:
                    await client.send(stream, "resign")
                else:
                    await self._move(client, stream, decision, move)
            except Refused as refusal:
                if refusal.code not in _ALREADY_OVER:
                    raise
            await room.until(lambda view, d=decision: (view["turn"] or {}).get("decision") != d)
        await client.unwatch(room)

    async def _move(self, client, stream, decision, move):
        command_id = secrets.token_hex(8)
        await client.submit(
            stream, {"type": "play", "decision": decision, "move": move}, command_id
        )
        self.acknowledged.append(Acknowledged(stream, command_id, move))
        self._progress.set()
