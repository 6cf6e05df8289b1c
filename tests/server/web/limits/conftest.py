"""Allowances run on a clock that only the test moves."""

from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from server.node import running
from server.web.limits import limits, token_bucket
from server.web.options import Options, networks
from tests.playing import CHECKERS
from tests.server.wire import greeted

HALL = {"X-Forwarded-For": "203.0.113.1"}
ELSEWHERE = {"X-Forwarded-For": "203.0.113.2"}
INVITE = {"type": "invite_friend", "name": "Ala", "rules": CHECKERS}


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(token_bucket, "time", clock)
    monkeypatch.setattr(limits, "PAUSE_SECONDS", 0.01)
    return clock


@pytest.fixture
def limit(monkeypatch):
    def limit(**values):
        for name, value in values.items():
            monkeypatch.setattr(limits, name, value)

    return limit


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def proxied(stack, clock, tmp_path):
    """Starts a server behind a proxy on loopback: the test, which says whom it speaks for."""
    options = Options(networks("127.0.0.1"))
    return lambda: stack.enter_async_context(running("127.0.0.1", 0, tmp_path, options=options))


@pytest.fixture
def arrive(stack):
    def arrive(server, source, token="t" * 16, **options):
        options |= {"additional_headers": source, "max_queue": None, "close_timeout": 0}
        return stack.enter_async_context(greeted(server, token, **options))

    return arrive
