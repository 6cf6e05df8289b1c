"""One seed: nodes, people and faults, until every cup has ended; then the checks."""

import asyncio
import contextlib
import contextvars
import logging
from collections import Counter
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from server.web.socket.session import CREATION_SECONDS, TAKEOVER_SECONDS
from tests.engine.world import NOON
from tests.simulation.fake_redis import FakeRedis
from tests.simulation.ledger import Broken, Ledger, require
from tests.simulation.loop import OWNER, VirtualLoop
from tests.simulation.network import Faults
from tests.simulation.nodes import Node
from tests.simulation.people import Entrant, Judge, Observer, casuals
from tests.simulation.tablets import Family, JudgeOfTablets, Tablet

MOST_SECONDS = 400
EXPECTED_LOGS = ("Redis is away", "Redis is back", "job %s of %s failed")


class Report(NamedTuple):
    counts: Counter
    trace: str
    """A digest of the logs, and of when each client was told what."""


def simulate(seed):
    """Raises Broken."""
    world = World(seed)
    with (
        patch("time.monotonic", world.loop.time),
        patch("time.time", world.wall),
        patch("server.node.odds_in", lambda _: None),  # they need a solved table
        _logs_as_errors(world.loop.errors),
    ):
        return world.loop.run(world.run())


class World:
    def __init__(self, seed):
        self.seed = seed
        self.random = Random(seed)
        self.loop = VirtualLoop()
        self.faults = Faults(self.random)
        self.redis = FakeRedis(self.loop.time)
        self.ledger = Ledger(self.redis, self.loop)
        self.nodes = []
        self.clients = []
        self.tournament = None
        self.device_code = None
        self.deleting = False
        self._over = False

    def wall(self):
        node = OWNER.get()
        return NOON / 1000 + self.loop.now + (node.wall_error if node else 0)

    def fresh_seed(self, stream):
        return self.random.randbytes(32).hex()

    def lost(self, node):
        self.nodes.remove(node)
        self._note_downtime()
        pause = self.random.uniform(0.3, 3 if self.nodes else 12)
        self.loop.call_later(pause, self._boot, context=contextvars.Context())

    def _boot(self):
        if not self._over:
            self.nodes.append(Node(self))
            self._note_downtime()

    def _note_downtime(self):
        self.ledger.is_down(self.faults.store_away or not self.nodes)

    async def run(self):
        try:
            return await self._play()
        finally:
            self._over = True
            for node in list(self.nodes):
                node.kill()

    async def _play(self):
        random = self.random
        for _ in range(random.randint(2, 3)):
            self._boot()
        await asyncio.sleep(0.1)
        entrants = random.choice([2, 3, 4, 4, 4, 4, 4, 5, 5, 6])
        shares = self.seed % 5 == 2
        judge = (JudgeOfTablets if shares else Judge)(self, entrants)
        outside = [Family(self, "family")] if shares else casuals(self)
        players = [Entrant(self, f"player{n}") for n in range(entrants)]
        if shares:
            players += [Tablet(self, f"tablet{n}", flat=n == 0) for n in range(2)]
        self.clients = [judge, Observer(self, "observer"), *players, *outside]

        def ended():
            return all(client.finished for client in (judge, *outside))

        await self._inject_faults(ended, random.randint(1, 4))
        await self._settle(ended)
        snapshots = self.ledger.snapshots()
        cups = snapshots[self.tournament].state.cups
        require(all(cup.status == "finished" for cup in cups), "unended: the judge was misled")
        self.ledger.check_commands()
        self.ledger.check_watchers(self.clients, snapshots)
        self.ledger.check_pairings(cups)
        flags = self.ledger.check_clocks(snapshots)
        undoings = self.ledger.check_undoings(self.tournament)
        orders = self.ledger.check_orders(snapshots)
        extra_games = self.ledger.check_extra_games(snapshots, self.tournament)
        on_devices = self.ledger.check_devices(snapshots, self.tournament)
        record = Counter(note["kind"] for note in judge.view(self.tournament)["record"])
        if random.random() < 0.1:
            await self._delete(judge, [self.tournament, *snapshots[self.tournament].state.rooms])
        counts = self.faults.counts + Counter(
            {
                "acknowledged": len(self.ledger.acks),
                "cups": len(cups),
                **Counter(f"{cup.setup.format} cups" for cup in cups),
                **Counter(f"games of {len(order)}" for order in orders),
                "extra games": extra_games,
                "games on devices": on_devices,
                "games moved": record.pop("moved", 0),
                "flags": flags,
                "undoings checked": undoings,
                "reseeds": record.pop("redraw", 0) + record.pop("swap", 0),
                "other rulings": record.total() - record["draw"],
                "seconds": round(self.loop.now),
            }
        )
        return Report(counts, self.ledger.trace())

    async def _delete(self, judge, streams):
        def erased():
            return all(self.redis.heads.get(stream, 0) < 0 for stream in streams)

        self.deleting = True
        judge.think_soon()
        await self._inject_faults(erased, 1)
        await self._settle(erased)
        await asyncio.sleep(CREATION_SECONDS + TAKEOVER_SECONDS)  # for those who asked too late
        self.ledger.check_watchers(self.clients, self.ledger.snapshots())

    async def _inject_faults(self, ended, failures):
        self.faults.rate = self.random.choice([0.003, 0.01, 0.03])
        for _ in range(failures):
            await self._wait_for_a_moment_to_fail()
            if not ended():
                await self._fail_something()
        calm_at = self.loop.now + 20
        await self._until(lambda: ended() or self.loop.now > calm_at)
        self.faults.rate = 0
        self.loop.about_to_die = None

    async def _wait_for_a_moment_to_fail(self):
        """Games are so short that a failure at any moment would seldom find a clock running."""
        if self.random.random() < 0.5:
            await asyncio.sleep(self.random.uniform(0, 2))
            return
        self.ledger.game_started.clear()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(3):
                await self.ledger.game_started.wait()
        await asyncio.sleep(self.random.uniform(0, 0.1))

    async def _fail_something(self):
        random, faults = self.random, self.faults
        failure = random.choice(
            [
                *["node killed"] * 4,
                *["node stopped", "node cut off", "all nodes killed"],
                *["store crashed", "store frozen"],
            ]
        )
        if not self.nodes or self.loop.about_to_die:
            return
        faults.counts[failure] += 1
        node, seconds = random.choice(self.nodes), random.choice([0.3, 1.5, 3, 7, 12])
        if failure == "node killed":
            node.kill_after(random.randrange(60))
        elif failure == "node stopped":
            node.stop()
        elif failure == "node cut off":
            node.cut_off_until = self.loop.now + seconds
        elif failure == "all nodes killed":
            for node in list(self.nodes):
                node.kill()
        else:
            faults.store_away, faults.store_back_at = failure.split()[1], self.loop.now + seconds
            if failure == "store crashed":
                self.redis.run_id += "+"
                for link in list(self.redis.links):
                    link.cut()
            self._note_downtime()
            await asyncio.sleep(seconds)
            faults.store_away = None
            self._note_downtime()

    async def _settle(self, ended):
        """Waits until `ended()` holds, and nothing has been on its way for a while."""

        def at_rest():
            links = len(self.redis.links), len(self.redis.nodes)
            return (
                ended()
                and 0 not in self.redis.wakes.values()
                and all(client.socket and not client.asking for client in self.clients)
                and all(node.cut_off_until < self.loop.now for node in self.nodes)
                and links == (len(self.nodes),) * 2
            )

        written = None
        while written != len(self.redis.written) or not at_rest():
            await self._until(at_rest)
            written = len(self.redis.written)
            await asyncio.sleep(3.5)

    async def _until(self, condition):
        while True:
            if self.loop.errors:
                raise Broken(f"error: {self.loop.errors[0]!r}") from self.loop.errors[0]
            if condition():
                return
            if self.loop.now > MOST_SECONDS:
                self.ledger.check_commands()  # it may be the cause
                raise Broken(f"unended: still going after {MOST_SECONDS} s")
            await asyncio.sleep(0.5)


@contextlib.contextmanager
def _logs_as_errors(errors):
    class Handler(logging.Handler):
        def emit(self, record):
            node = OWNER.get()
            if not record.msg.startswith(EXPECTED_LOGS) and not (node and node.dead):
                error = record.exc_info and record.exc_info[1]
                errors.append(error or AssertionError(record.getMessage()))

    with patch.multiple(logging.getLogger("server"), handlers=[Handler()], propagate=False):
        yield
