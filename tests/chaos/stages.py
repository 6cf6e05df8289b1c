"""The faults: kills on SQLite, a full disk, and kills among three nodes on Redis."""

import asyncio
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from harness.redis_server import DURABLE, RedisServer
from harness.server import ServerProcess
from tests.chaos.audit import audit
from tests.chaos.balancer import balancing
from tests.chaos.disk import SmallDisk
from tests.chaos.players import CLOCK_SECONDS, Players
from tests.server.wire import fetch, greeted

LONG_SECONDS = CLOCK_SECONDS + 3
"""An outage that would run every clock out, were it charged."""
LONG_EVERY = 20
STUCK_SECONDS = 120


class Stage:
    """One run of play under faults, and its figures."""

    def __init__(self, players, seed):
        self.players = players
        self.random = Random(seed)
        self.figures = {"kills": 0}

    async def play_on(self):
        async with asyncio.timeout(STUCK_SECONDS):
            await self.players.moves(self.random.randint(20, 80))
        await asyncio.sleep(self.random.random() / 10)  # not always just after an answer

    async def kill(self, server, seconds=0):
        await server.kill()
        self.figures["kills"] += 1
        await asyncio.sleep(seconds)
        await server.start()


async def _clocks_running(server):
    """Waits out the pause of the clocks after a restart: an outage in it would prove nothing."""
    async with greeted(server) as raw:
        await asyncio.sleep(raw.welcome["hold"] / 1000)


@asynccontextmanager
async def _staged(address, server, seed):
    """Keeps cups in play while the caller injects faults, then ends them and audits the logs."""
    stage = Stage(Players(address, server.key, seed), seed)
    async with asyncio.TaskGroup() as tasks:
        playing = tasks.create_task(stage.players.run())
        await stage.play_on()
        yield stage
        await stage.play_on()
        stage.players.stopping = True
        async with asyncio.timeout(STUCK_SECONDS):
            await playing
    logs = {}
    for tournament in stage.players.tournaments:
        export = await fetch(server, f"/api/tournaments/{tournament}/export", key=server.key)
        logs |= export.json["streams"]
    stage.figures |= audit(stage.players.acknowledged, logs)
    stage.figures["cups"] = len(stage.players.tournaments)


async def on_sqlite(folder, kills, seed):
    async with (
        ServerProcess(folder) as server,
        _staged(server.local_address, server, seed) as stage,
    ):
        for number in range(kills):
            if long := number % LONG_EVERY == 0:
                await _clocks_running(server)
            await stage.kill(server, LONG_SECONDS if long else 0)
            await stage.play_on()
    return stage.figures


async def on_a_full_disk(folder, seed):
    # Its log goes to no file, because a limit on file size would stop that too.
    async with (
        SmallDisk(folder, stderr=subprocess.DEVNULL) as server,
        _staged(server.local_address, server, seed) as stage,
    ):
        with server.full():
            async with asyncio.timeout(STUCK_SECONDS):
                while (await fetch(server, "/readyz")).status == 200:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            async with greeted(server) as raw:
                invite = {"type": "invite_friend", "name": "A", "rules": {"game": "checkers"}}
                stage.figures["refusal"] = (await raw.do(None, invite)).get("code")
            await asyncio.sleep(LONG_SECONDS)
    return stage.figures | {
        "disk": "really full" if server.has_own_disk else "a limit on file size"
    }


async def on_redis(folder, kills, seed):
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(RedisServer(folder / "redis", *DURABLE))
        nodes = [
            await stack.enter_async_context(ServerProcess(folder / name, redis=redis.url))
            for name in "abc"
        ]
        address = await stack.enter_async_context(balancing(nodes))
        async with _staged(address, nodes[0], seed) as stage:
            stage.figures["redis_restarts"] = 0
            for number in range(1, kills + 1):
                await stage.kill(stage.random.choice(nodes))
                await stage.play_on()
                # Redis restarts last, so that most kills of nodes hit running clocks.
                if number % LONG_EVERY == 0 or number == kills:
                    await _clocks_running(nodes[0])
                    await redis.kill()
                    await asyncio.sleep(LONG_SECONDS)
                    await redis.start()
                    stage.figures["redis_restarts"] += 1
                    await stage.play_on()
    return stage.figures
