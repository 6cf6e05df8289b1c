"""The event loop that suits this system."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, WSAENOTCONN = 59, 64, 10_057
RESET_BEFORE_ACCEPTED = (ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, WSAENOTCONN)
"""Which of them Windows or Wine reports depends on how far the accepting had got."""


def run(job: Coroutine[object, object, None]) -> None:
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(job)


async def accept_ignoring_resets(accept: Callable[[], Awaitable[T]]) -> T:
    """Accepts the next connection that is not reset at once.

    On Windows, asyncio stops listening for good when one phone gives up as it is accepted.
    """
    while True:
        try:
            return await accept()
        except OSError as error:
            if not _is_reset(error):
                raise


def log_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio would log a traceback whenever a phone drops its connection."""
    if not _is_reset(context.get("exception")):
        loop.default_exception_handler(context)


def _is_reset(error: object) -> bool:
    vanished = getattr(error, "winerror", None) in RESET_BEFORE_ACCEPTED
    return vanished or isinstance(error, ConnectionError)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: Any) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_ignoring_resets(partial(super().accept, listener)))

    def _new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(log_unless_reset)
        return loop

else:

    def _new_loop() -> asyncio.AbstractEventLoop:
        try:
            import uvloop
        except ImportError:
            return asyncio.new_event_loop()
        return uvloop.new_event_loop()
