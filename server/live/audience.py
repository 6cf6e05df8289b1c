"""The sockets that watch one stream, and what is pushed to them."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from msgspec import Raw

from engine.stream import BOT, Actor, Posted
from engine.structs import Struct, Tagged
from server.codec import pack
from server.games.extras import odds_in
from server.live.fold import Fold
from server.protocol.server_messages import Odds, Patch, Presence, View
from server.store.interface import Attendance, Peers, Unavailable

PRESENCE_DELAY = 0.25
"""Seconds over which arrivals and departures are gathered into one message."""


class Watcher(Protocol):
    actor: Actor
    send: Callable[[bytes], None]
    """Never waits."""

    def dismiss(self, stream: str) -> None:
        """The stream does not exist, or no longer does."""


class Audience:
    def __init__(self, stream: str, peers: Peers | None) -> None:
        self.people: Counter[str] = Counter()
        """Those on this node."""
        self._stream = stream
        self._peers = peers
        self._watchers: dict[Watcher, Struct | None] = {}
        """Each one's private view as last sent; None until it has had a view."""
        self._players: Sequence[str] = ()
        self._encoded: tuple[object, Raw] | None = None
        self._presence: asyncio.TimerHandle | None = None
        self._asking: asyncio.Task[None] | None = None

    def __bool__(self) -> bool:
        return bool(self._watchers)

    @property
    def watching(self) -> int:
        """The observers on this node."""
        return len(self.people) - sum(map(self.people.__contains__, self._players))

    def join(self, watcher: Watcher, fold: Fold, has: int | None) -> None:
        if self._peers and not self._watchers:
            self._peers.follow(self._stream)
        if fold.state is not None:
            self._seat(fold)
        if watcher not in self._watchers:
            person = watcher.actor.person
            self.people[person] += 1
            if self.people[person] == 1:
                self._stand(person)
        self._watchers[watcher] = None
        if fold.state is not None:
            # A Redis that has lost writes gives their numbers to other events.
            self._greet(watcher, fold, None if self._peers else has)
            self._tell_odds(fold, (watcher,))

    def leave(self, watcher: Watcher) -> None:
        if watcher not in self._watchers:
            return
        del self._watchers[watcher]
        person = watcher.actor.person
        self.people[person] -= 1
        if not self.people[person]:
            del self.people[person]
            self._stand(person)
        if self._peers and not self._watchers:
            self._peers.unfollow(self._stream)
        self.announce_soon()

    def start_over(self, fold: Fold) -> None:
        """The log was read afresh, and need not lead on from what they have."""
        for watcher, had in list(self._watchers.items()):
            if fold.state is not None:
                self.join(watcher, fold, None)
            elif had is not None:
                watcher.dismiss(self._stream)

    def publish(self, fold: Fold, events: Sequence[Tagged]) -> None:
        """Encode the public changes once, and again only for those whose own part changed."""
        if not (events and self._watchers):
            return
        kind, state, concerned = fold.kind, fold.state, None
        if kind.routine(events):
            concerned = kind.concerned(state, events)
        elif events := [event for event in events if not isinstance(event, Posted)]:
            self._seat(fold)
        else:
            return
        self._encoded = None
        changes = kind.changes(state, events)
        public = pack(Patch(self._stream, fold.shown, changes))
        for watcher, had in self._watchers.items():
            actor = watcher.actor
            may_differ = concerned is None or actor.organiser or actor.person in concerned
            if had is None:
                self._greet(watcher, fold, None)
            elif not may_differ or (you := kind.you(state, actor)) == had:
                watcher.send(public)
            else:
                self._watchers[watcher] = you
                watcher.send(pack(Patch(self._stream, fold.shown, changes, you)))
        if concerned is None or self.watching:
            self._tell_odds(fold, self._watchers)

    def _tell_odds(self, fold: Fold, watchers: Iterable[Watcher]) -> None:
        """Never to the players."""
        if (chance := odds_in(fold.state)) is not None and self.watching:
            message = pack(Odds(self._stream, fold.shown, chance))
            for watcher in watchers:
                if watcher.actor.person not in self._players:
                    watcher.send(message)

    def _greet(self, watcher: Watcher, fold: Fold, has: int | None) -> None:
        you = self._watchers[watcher] = fold.kind.you(fold.state, watcher.actor)
        if has == fold.shown:
            watcher.send(pack(Patch(self._stream, fold.shown, [], you)))
        else:
            watcher.send(pack(View(self._stream, fold.shown, self._view(fold), you)))
        self.announce_soon()

    def _view(self, fold: Fold) -> Raw:
        """Encoded once for a hall that reconnects together."""
        if self._encoded is None or self._encoded[0] is not fold.state:
            self._encoded = fold.state, Raw(pack(fold.kind.view(fold.state)))
        return self._encoded[1]

    def _seat(self, fold: Fold) -> None:
        if (players := fold.kind.players(fold.state)) != self._players:
            before, self._players = self._players, players
            for person in (*before, *players):
                if person in self.people and (person in before) != (person in players):
                    self._stand(person)
            self.announce_soon()

    def _stand(self, person: str) -> None:
        if not self._peers:
            return
        if person not in self.people:
            self._peers.stand(self._stream, person, None)
        else:
            playing = person in self._players
            self._peers.stand(self._stream, person, "player" if playing else "observer")

    def announce_soon(self) -> None:
        if self._presence is None and self._watchers:
            self._presence = asyncio.get_running_loop().call_later(PRESENCE_DELAY, self._announce)

    def _announce(self) -> None:
        self._presence = None
        players = self._players
        if not self._peers:
            here = [player in self.people for player in players]
            self._tell_presence(players, Attendance(self.watching, here))
        elif self._watchers:
            self._asking = asyncio.create_task(self._ask_peers(self._peers, players))

    async def _ask_peers(self, peers: Peers, players: Sequence[str]) -> None:
        with contextlib.suppress(Unavailable):  # everybody is greeted anew once it is back
            self._tell_presence(players, await peers.attendance(self._stream, players))

    def _tell_presence(self, players: Sequence[str], attendance: Attendance) -> None:
        seats = zip(players, attendance.present, strict=True)
        online = [present or player == BOT for player, present in seats]
        message = pack(Presence(self._stream, attendance.observers, online))
        for watcher, had in self._watchers.items():
            if had is not None:
                watcher.send(message)
