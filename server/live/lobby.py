"""The lists: live games and tournaments for everyone, and every tournament for the organiser."""

import asyncio
import contextlib
from typing import Any

from engine.refusal import Refusal
from engine.stream import ListName
from server.codec import pack, unpack
from server.live.audience import View, Watcher
from server.live.hub import Hub
from server.store.interface import Unavailable

REFRESH_SECONDS = 1
MOST_LISTED = 100

SHELVES: dict[str, tuple[ListName, ...]] = {
    "lobby": ("tournaments", "rooms"),
    "console": ("tournaments", "unlisted"),
}


class Lobby:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._watchers: dict[str, dict[Watcher, bytes]] = {name: {} for name in SHELVES}
        """Each watcher's last message."""

    async def view(self, name: str) -> dict[str, list[dict[str, Any]]]:
        try:
            return {shelf: await self._shelf(shelf) for shelf in SHELVES[name]}
        except Unavailable as error:
            raise Refusal("storage_unavailable", "try again") from error

    async def join(self, name: str, watcher: Watcher) -> None:
        if name == "console" and not watcher.actor.organiser:
            raise Refusal("forbidden", "only the organiser sees unlisted tournaments")
        message = self._watchers[name][watcher] = await self._message(name)
        watcher.send(message)

    def leave(self, name: str, watcher: Watcher) -> None:
        self._watchers[name].pop(watcher, None)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            for name, watchers in self._watchers.items():
                if watchers:
                    # The old list stands until the store is back.
                    with contextlib.suppress(Refusal):
                        _push(watchers, await self._message(name))

    async def _message(self, name: str) -> bytes:
        return pack(View(name, 0, await self.view(name), {}))

    async def _shelf(self, shelf: ListName) -> list[dict[str, Any]]:
        cards = [unpack(card, dict) for card in await self._hub.store.cards(shelf, MOST_LISTED)]
        counts = await self._hub.observers([card["id"] for card in cards])
        return [card | {"watching": count} for card, count in zip(cards, counts, strict=True)]


def _push(watchers: dict[Watcher, bytes], message: bytes) -> None:
    for watcher, had in watchers.items():
        if had != message:
            watchers[watcher] = message
            watcher.send(message)
