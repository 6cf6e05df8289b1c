"""The event loop that suits this system."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

ERROR_NETNAME_DELETED = 64
"""What Windows calls a connection that was reset before it was accepted."""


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
            reset = getattr(error, "winerror", None) == ERROR_NETNAME_DELETED
            if not (reset or isinstance(error, ConnectionError)):
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: Any) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_ignoring_resets(partial(super().accept, listener)))

    def _new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:

    def _new_loop() -> asyncio.AbstractEventLoop:
        try:
            import uvloop
        except ImportError:
            return asyncio.new_event_loop()
        return uvloop.new_event_loop()
