"""Kills a server, or its Redis, in the middle of an operation, and audits what is left."""

import asyncio
import shutil
import traceback
from collections import Counter
from contextlib import AsyncExitStack, suppress
from random import Random

from harness.redis_server import DURABLE, RedisServer
from harness.server import ServerProcess
from tests.chaos.aiming import Aim
from tests.chaos.operations import ALL, NOTHING
from tests.chaos.stages import STUCK_SECONDS


async def interrupt(operation, folder, kills, seed, on_redis=False):
    """Runs the operation once to its end, and then cuts it short so many times."""
    live, prepared = folder / "live", folder / "prepared"
    random = Random(f"{seed}{type(operation).__name__}")
    aim, figures = Aim(random), Counter({"kills": kills, ALL: 0, NOTHING: 0, "torn": 0})
    async with AsyncExitStack() as stack:
        redis = None
        if on_redis:
            redis = await stack.enter_async_context(RedisServer(live / "redis", *DURABLE))
        server = await stack.enter_async_context(
            ServerProcess(live / "data", redis=redis and redis.url, quiet=True)
        )
        await operation.prepare(server)
        server.process.terminate()
        await server.process.wait()
        await operation.adjust(server, redis)
        if redis:
            await redis.kill()
        shutil.copytree(live, prepared)
        for number in range(kills + 1):
            shutil.rmtree(live)
            shutil.copytree(prepared, live)
            if redis:
                await redis.start()
            try:
                async with asyncio.timeout(STUCK_SECONDS):
                    verdict = await _run(operation, server, redis, aim, on_redis and number % 2)
            except (AssertionError, TimeoutError):
                traceback.print_exc()
                figures["torn"] += 1
            else:
                figures[verdict] += number > 0
            await server.kill()
            if redis:
                await redis.kill()
    return dict(figures)


async def _run(operation, server, redis, aim, kills_redis):
    if operation.needs_a_server:
        await server.start()
    running = asyncio.create_task(operation.run(server))
    await aim.wait(running, server.folder.parent)
    if finished := running.done():
        running.result()
    running.cancel()
    for victim in (server, redis) if kills_redis else (server,):
        with suppress(ProcessLookupError):
            victim.process.kill()
    await asyncio.gather(running, return_exceptions=True)
    await server.kill()
    if kills_redis:
        await redis.kill()
        await redis.start()
    await operation.before_restart(server, redis)
    await server.start()
    verdict = await operation.audit(server)
    assert verdict == ALL or not finished, "it was acknowledged, and is gone"
    return verdict
