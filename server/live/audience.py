"""The sockets that watch one stream, and what is pushed to them."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

from engine.record import Record, Tagged
from engine.stream import BOT, Actor, Change, Posted
from server.codec import pack
from server.games.extras import odds_in
from server.live.fold import Fold

PRESENCE_DELAY = 0.25
"""Seconds over which arrivals and departures are gathered into one message."""


class Watcher(Protocol):
    actor: Actor

    def send(self, message: bytes) -> None:
        """Never waits."""

    def dismiss(self, stream: str) -> None:
        """The stream does not exist, or no longer does."""


class View(Tagged):
    stream: str
    seq: int
    view: object
    you: object


class Patch(Tagged, omit_defaults=True):
    stream: str
    seq: int
    changes: list[Change]
    you: Record | None = None


class Presence(Tagged):
    stream: str
    watching: int
    online: list[bool]


class Odds(Tagged):
    stream: str
    seq: int
    chance: float


class Audience:
    def __init__(self, stream: str) -> None:
        self.people: Counter[str] = Counter()
        self._stream = stream
        self._watchers: dict[Watcher, Record | None] = {}
        """Each one's private view as last sent; None until it has had a view."""
        self._players: Sequence[str] = ()
        self._presence: asyncio.TimerHandle | None = None

    def __bool__(self) -> bool:
        return bool(self._watchers)

    @property
    def watching(self) -> int:
        return len(self.people) - sum(player in self.people for player in self._players)

    def join(self, watcher: Watcher, fold: Fold, has: int | None) -> None:
        if watcher not in self._watchers:
            self.people[watcher.actor.person] += 1
        self._watchers[watcher] = None
        if fold.state is not None:
            self._players = fold.kind.players(fold.state)
            self._greet(watcher, fold, has)
            self._tell_odds(fold, (watcher,))

    def leave(self, watcher: Watcher) -> None:
        if watcher not in self._watchers:
            return
        del self._watchers[watcher]
        person = watcher.actor.person
        self.people[person] -= 1
        if not self.people[person]:
            del self.people[person]
        self._announce_soon()

    def dismiss(self) -> None:
        for watcher in list(self._watchers):
            watcher.dismiss(self._stream)

    def publish(self, fold: Fold, events: Sequence[Tagged]) -> None:
        """Encode the public changes once, and again only for those whose own part changed."""
        events = [event for event in events if not isinstance(event, Posted)]
        if not (events and self._watchers):
            return
        if (players := fold.kind.players(fold.state)) != self._players:
            self._players = players
            self._announce_soon()
        changes = fold.kind.changes(fold.state, events)
        public = pack(Patch(self._stream, fold.seq, changes))
        for watcher, had in self._watchers.items():
            if had is None:
                self._greet(watcher, fold, None)
            elif (you := fold.kind.you(fold.state, watcher.actor)) == had:
                watcher.send(public)
            else:
                self._watchers[watcher] = you
                watcher.send(pack(Patch(self._stream, fold.seq, changes, you)))
        self._tell_odds(fold, self._watchers)

    def _tell_odds(self, fold: Fold, watchers: Iterable[Watcher]) -> None:
        """Never to the players."""
        if self.watching and (chance := odds_in(fold.state)) is not None:
            message = pack(Odds(self._stream, fold.seq, chance))
            for watcher in watchers:
                if watcher.actor.person not in self._players:
                    watcher.send(message)

    def _greet(self, watcher: Watcher, fold: Fold, has: int | None) -> None:
        you = self._watchers[watcher] = fold.kind.you(fold.state, watcher.actor)
        if has == fold.seq:
            watcher.send(pack(Patch(self._stream, fold.seq, [], you)))
        else:
            watcher.send(pack(View(self._stream, fold.seq, fold.kind.view(fold.state), you)))
        self._announce_soon()

    def _announce_soon(self) -> None:
        if self._presence is None and self._watchers:
            self._presence = asyncio.get_running_loop().call_later(PRESENCE_DELAY, self._announce)

    def _announce(self) -> None:
        self._presence = None
        online = [player == BOT or player in self.people for player in self._players]
        message = pack(Presence(self._stream, self.watching, online))
        for watcher, had in self._watchers.items():
            if had is not None:
                watcher.send(message)
