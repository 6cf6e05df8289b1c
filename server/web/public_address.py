"""Where people reach the server through a tunnel or a proxy, as each request needs to know it."""

import asyncio
from contextlib import suppress

from engine.refusal import Refusal
from server.live.hub import Hub

REFRESH_SECONDS = 1


class PublicAddress:
    """A copy of the organiser's setting, so that no request waits for the store."""

    def __init__(self, hub: Hub, flag: str | None) -> None:
        self._hub = hub
        self.url = flag
        self.fixed = flag is not None
        """Whether it came from `--public-url`, which the console cannot override."""

    async def refresh(self) -> None:
        if not self.fixed:
            with suppress(Refusal):  # the last one serves until the store is back
                self.url = (await self._hub.settings()).public_address

    async def follow(self) -> None:
        while not self.fixed:
            await asyncio.sleep(REFRESH_SECONDS)
            await self.refresh()
