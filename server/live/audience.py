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
from server.live.services import OddsOf
from server.live.snapshot import Snapshot
from server.protocol.server_messages import Odds, Patch, Presence, View
from server.store.interface import Attendance, Peers, Unavailable

PRESENCE_DELAY = 0.25
"""Seconds over which arrivals and departures are gathered into one message."""


class Watcher(Protocol):
    actor: Actor
    send: Callable[[bytes], None]
    """Queues an encoded message, and never blocks."""

    def dismiss(self, stream: str) -> None:
        """Tells the watcher that the stream does not exist, or no longer does."""


class Audience:
    def __init__(self, stream: str, peers: Peers | None, odds: OddsOf) -> None:
        self.people: Counter[str] = Counter()
        """Who has the stream open on this node, and on how many sockets."""
        self.watching = 0
        """The number of observers on this node."""
        self._stream = stream
        self._peers = peers
        self._odds = odds
        self._watchers: dict[Watcher, Struct | None] = {}
        """The private part (`you`) that each was last sent; None until it has had a view."""
        self._players: Sequence[str] = ()
        self._encoded_view: tuple[object, Raw] | None = None
        self._presence: asyncio.TimerHandle | None = None
        self._asking: asyncio.Task[None] | None = None

    def __bool__(self) -> bool:
        return bool(self._watchers)

    def join(self, watcher: Watcher, snapshot: Snapshot, known_seq: int | None) -> None:
        """Sends the watcher a view, or an empty patch if `known_seq` is still the latest."""
        if self._peers and not self._watchers:
            self._peers.follow(self._stream)
        if snapshot.state is not None:
            self._update_players(snapshot)
        if watcher not in self._watchers:
            person = watcher.actor.person
            self.people[person] += 1
            if self.people[person] == 1:
                self._note_presence(person)
        self._watchers[watcher] = None
        if snapshot.state is not None:
            # `known_seq` proves nothing on Redis, which reuses the numbers of writes that it lost.
            self._send_view(watcher, snapshot, None if self._peers else known_seq)
            self._send_odds(snapshot, (watcher,))

    def leave(self, watcher: Watcher) -> None:
        if watcher not in self._watchers:
            return
        del self._watchers[watcher]
        person = watcher.actor.person
        self.people[person] -= 1
        if not self.people[person]:
            del self.people[person]
            self._note_presence(person)
        if self._peers and not self._watchers:
            self._peers.unfollow(self._stream)
        self.schedule_presence()

    def resend_views(self, snapshot: Snapshot) -> None:
        """Sends everybody a whole view, because a reloaded log may differ from what they saw."""
        for watcher, last_you in list(self._watchers.items()):
            if snapshot.state is not None:
                self.join(watcher, snapshot, None)
            elif last_you is not None:
                watcher.dismiss(self._stream)

    def publish(self, snapshot: Snapshot, events: Sequence[Tagged]) -> None:
        """Sends a patch, encoded once for all but those whose private part has changed."""
        if not (events and self._watchers):
            return
        kind, state, concerned = snapshot.kind, snapshot.state, None
        if kind.routine(events):
            concerned = kind.concerned(state, events)
        elif events := [event for event in events if not isinstance(event, Posted)]:
            self._update_players(snapshot)
        else:
            return
        self._encoded_view = None
        changes = kind.changes(state, events)
        public = pack(Patch(self._stream, snapshot.public_seq, changes))
        for watcher, last_you in self._watchers.items():
            actor = watcher.actor
            may_differ = concerned is None or actor.organiser or actor.person in concerned
            if last_you is None:
                self._send_view(watcher, snapshot, None)
            elif not may_differ or (you := kind.you(state, actor)) == last_you:
                watcher.send(public)
            else:
                self._watchers[watcher] = you
                watcher.send(pack(Patch(self._stream, snapshot.public_seq, changes, you)))
        if concerned is None or self.watching:
            self._send_odds(snapshot, self._watchers)

    def _send_odds(self, snapshot: Snapshot, watchers: Iterable[Watcher]) -> None:
        """Sends the odds to observers. The players must never get them."""
        if (chance := self._odds(snapshot.state)) is not None and self.watching:
            message = pack(Odds(self._stream, snapshot.public_seq, chance))
            for watcher in watchers:
                if watcher.actor.person not in self._players:
                    watcher.send(message)

    def _send_view(self, watcher: Watcher, snapshot: Snapshot, known_seq: int | None) -> None:
        you = self._watchers[watcher] = snapshot.kind.you(snapshot.state, watcher.actor)
        if known_seq == snapshot.public_seq:
            watcher.send(pack(Patch(self._stream, snapshot.public_seq, [], you)))
        else:
            view = self._encode_view(snapshot)
            watcher.send(pack(View(self._stream, snapshot.public_seq, view, you)))
        self.schedule_presence()

    def _encode_view(self, snapshot: Snapshot) -> Raw:
        """Caches the encoded view, for a hall that reconnects all at once."""
        if self._encoded_view is None or self._encoded_view[0] is not snapshot.state:
            self._encoded_view = snapshot.state, Raw(pack(snapshot.kind.view(snapshot.state)))
        return self._encoded_view[1]

    def _update_players(self, snapshot: Snapshot) -> None:
        if (players := snapshot.kind.players(snapshot.state)) != self._players:
            before, self._players = self._players, players
            for person in (*before, *players):
                if person in self.people and (person in before) != (person in players):
                    self._note_presence(person)
            self.schedule_presence()

    def _note_presence(self, person: str) -> None:
        """Recounts, and tells the other nodes whether this person is here, and in which role."""
        self.watching = len(self.people) - len(self.people.keys() & self._players)
        if not self._peers:
            return
        if person not in self.people:
            self._peers.set_presence(self._stream, person, None)
        else:
            playing = person in self._players
            self._peers.set_presence(self._stream, person, "player" if playing else "observer")

    def schedule_presence(self) -> None:
        """Sends one `presence` message shortly, however often this is called meanwhile."""
        if self._presence is None and self._watchers:
            self._presence = asyncio.get_running_loop().call_later(
                PRESENCE_DELAY, self._gather_presence
            )

    def _gather_presence(self) -> None:
        self._presence = None
        players = self._players
        if not self._peers:
            here = [player in self.people for player in players]
            self._send_presence(players, Attendance(self.watching, here))
        elif self._watchers:
            self._asking = asyncio.create_task(self._ask_peers(self._peers, players))

    async def _ask_peers(self, peers: Peers, players: Sequence[str]) -> None:
        with contextlib.suppress(Unavailable):  # all get new views once the store is back
            self._send_presence(players, await peers.attendance(self._stream, players))

    def _send_presence(self, players: Sequence[str], attendance: Attendance) -> None:
        seats = zip(players, attendance.present, strict=True)
        online = [present or player == BOT for player, present in seats]
        message = pack(Presence(self._stream, attendance.observers, online))
        for watcher, last_you in self._watchers.items():
            if last_you is not None:
                watcher.send(message)
