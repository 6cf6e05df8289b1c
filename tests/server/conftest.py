from contextlib import AsyncExitStack

import pytest

from harness.redis_server import DURABLE, RedisServer
from server.node import running


@pytest.fixture
async def redis(tmp_path):
    async with RedisServer(tmp_path / "redis", *DURABLE) as redis:
        yield redis


@pytest.fixture
async def nodes(redis, tmp_path):
    """`await nodes(count)` starts more nodes on the test's Redis, inside the test's own process."""
    async with AsyncExitStack() as stack:

        async def nodes(count):
            starting = (running("127.0.0.1", 0, tmp_path, redis=redis.url) for _ in range(count))
            return [await stack.enter_async_context(node) for node in starting]

        yield nodes
