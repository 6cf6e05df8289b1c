"""The lists: live games and tournaments for everyone, and the unlisted ones for the organiser."""

import asyncio
import contextlib
from typing import TypeVar

from msgspec import Raw
from msgspec.structs import replace

from engine.refusal import Refusal
from engine.stream import ListName
from server.codec import pack, unpack
from server.live.audience import Watcher
from server.live.hub import Hub
from server.protocol.lists import ConsoleView, ListYou, LobbyView, RoomListing, TournamentListing
from server.protocol.server_messages import View
from server.store.interface import Unavailable

L = TypeVar("L", RoomListing, TournamentListing)

REFRESH_SECONDS = 1
MOST_LISTED = 100

LIST_STREAMS = ("lobby", "console")


class Lobby:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._watchers: dict[str, dict[Watcher, bytes]] = {name: {} for name in LIST_STREAMS}
        """By list: the last message that each watcher was sent."""

    async def view(self, name: str) -> LobbyView | ConsoleView:
        try:
            tournaments = await self._listings("tournaments", TournamentListing)
            rooms = await self._listings("rooms", RoomListing)
            friendly_games = (await self._hub.settings()).friendly_games
            if name == "lobby":
                shown = [room for room in rooms if friendly_games or room.tournament]
                return LobbyView(tournaments, shown, friendly_games)
            return ConsoleView(
                tournaments,
                await self._listings("unlisted", TournamentListing),
                [room for room in rooms if not room.tournament],
                await self._listings("unlisted_rooms", RoomListing),
                friendly_games,
            )
        except Unavailable as error:
            raise Refusal("storage_unavailable", "try again") from error

    async def join(self, name: str, watcher: Watcher) -> None:
        """Sends the list now, and again whenever a refresh finds it changed."""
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
                    # Watchers keep the old list until the store is back.
                    with contextlib.suppress(Refusal):
                        _push(watchers, await self._message(name))

    async def _message(self, name: str) -> bytes:
        return pack(View(name, 0, Raw(pack(await self.view(name))), ListYou()))

    async def _listings(self, list_name: ListName, type: type[L]) -> list[L]:
        stored = await self._hub.store.listings(list_name, MOST_LISTED)
        listings: list[L] = []
        for each in stored:
            with contextlib.suppress(ValueError):  # a damaged line must not take the list with it
                listings.append(unpack(each, type))
        counts = await self._hub.observers([listing.id for listing in listings])
        return [replace(each, watching=n) for each, n in zip(listings, counts, strict=True)]


def _push(watchers: dict[Watcher, bytes], message: bytes) -> None:
    for watcher, last_sent in watchers.items():
        if last_sent != message:
            watchers[watcher] = message
            watcher.send(message)
