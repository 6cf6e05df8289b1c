from contextlib import AsyncExitStack

import pytest

from plansza import Client
from server.node import running
from tests.process import ServerProcess


@pytest.fixture
async def node(tmp_path):
    """A real server on loopback, inside the test's own process."""
    async with running("127.0.0.1", 0, tmp_path / "data") as node:
        yield node


@pytest.fixture
async def process(tmp_path):
    """The real `plansza serve`, for tests that kill it."""
    server = ServerProcess(tmp_path / "data")
    await server.start()
    yield server
    await server.kill()


@pytest.fixture
async def connect():
    async with AsyncExitStack() as stack:

        async def connect(server, organiser=False, token=None):
            key = server.key if organiser else None
            return await stack.enter_async_context(
                Client(server.local_address, token=token, key=key)
            )

        yield connect
