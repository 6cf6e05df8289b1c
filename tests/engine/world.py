"""The engine without I/O: streams, their letters and their timers, on a clock that tests turn."""

from collections import deque
from functools import reduce
from random import Random

import msgspec
import pytest

from engine.job import Choice
from engine.kinds import kind_of
from engine.refusal import Refusal
from engine.stream import SERVER, Actor, Context, Tick
from engine.tournament.questions import Question
from plansza import Watch
from server.codec import pack, unpack
from server.games.extras import choose
from server.live.snapshot import Snapshot

NOON = 1_780_315_200_000
"""When every World begins: 1 June 2026, 12:00 UTC."""


def plain(value):
    return unpack(pack(value), object)


def refused(code):
    return pytest.raises(Refusal, match=f"^{code}")


class World:
    def __init__(self, seed=0, audit=True):
        self.random = Random(seed)
        self.now = 0
        self.absent = set()
        self.missing = set()
        self.mail = deque()
        self.holds_mail = False
        self.holds_pairing = False
        self._pairing = set()
        self._audit = audit
        self._snapshots = {}
        self._mirrors = {}
        self._people = set()
        self._wakes = {}

    def __contains__(self, person):
        return person not in self.absent

    def do(self, stream, person, type, /, **fields):
        command = msgspec.convert({"type": type, **fields}, kind_of(stream).commands)
        self.tell(stream, command, Actor(person, person == "organiser"))
        if not self.holds_mail:
            self.deliver()

    def tell(self, stream, command, actor=SERVER):
        before = self._snapshots.get(stream) or Snapshot(kind_of(stream))
        self._people.add(actor.person)
        context = Context(stream, actor, self.now, self.wall, self._seed, self, self.missing)
        snapshot, events = before.decide(command, context)
        for event in events if self._audit else ():
            assert unpack(pack(event), snapshot.kind.events) == event
        self.mail.extend(outgoing.letter for outgoing in snapshot.outbox)
        self._snapshots[stream] = msgspec.structs.replace(snapshot, outbox=())
        self._wakes[stream] = snapshot.kind.wake_at(snapshot.state, self.now)
        if stream.startswith("t-"):
            self._pairing.add(stream)
        if self._audit and events:
            self._check_patch(stream, events)
            self._check_routine(before, snapshot, events)

    def store(self, stream, *events):
        """Adds events as an earlier release wrote them."""
        snapshot = self._snapshots[stream]
        state = reduce(snapshot.kind.apply, events, snapshot.state)
        self._snapshots[stream] = msgspec.structs.replace(snapshot, state=state)
        self._check_patch(stream, events)

    def _seed(self):
        return self.random.randbytes(32).hex()

    def job(self, stream):
        return kind_of(stream).job(self.state(stream))

    def work(self, stream, job=None):
        """Does the stream's job, or one that it named earlier, as a worker would."""
        job = job or self.job(stream)
        work = job.work
        result = choose(work) if isinstance(work, Choice) else work.function(*work.arguments)
        self.tell(stream, job.done(result))
        self.deliver()

    def _check_routine(self, before, after, events):
        """What the server skips for routine events must indeed have stayed the same."""
        kind, old, new = after.kind, before.state, after.state
        if kind.routine(events):
            assert (kind.listing(old), kind.players(old)) == (kind.listing(new), kind.players(new))
            for person in self._people.difference(kind.concerned(new, events), [""]):
                assert kind.you(old, Actor(person)) == kind.you(new, Actor(person))

    def _check_patch(self, stream, events):
        """A watcher who applies every patch must hold what a newcomer is given."""
        snapshot = self._snapshots[stream]
        if stream in self._mirrors:
            changes = plain(snapshot.kind.changes(snapshot.state, events))
            self._mirrors[stream]._receive(
                {"type": "patch", "seq": snapshot.seq, "changes": changes}
            )
            assert self._mirrors[stream].view == self.view(stream)
        else:
            self._mirrors[stream] = Watch(stream)
            self._mirrors[stream].view = self.view(stream)

    def deliver(self, most=None):
        while self.mail and most != 0:
            letter = self.mail.popleft()
            self.tell(letter.to, letter.command)
            most = most and most - 1
        while self._pairing and most != 0 and not self.holds_pairing:
            if job := self.job(stream := self._pairing.pop()):
                self.work(stream, job)

    def wait(self, seconds):
        until = self.now + round(seconds * 1000)
        while due := [(at, s) for s, at in self._wakes.items() if at is not None and at <= until]:
            at, stream = min(due)
            self.now = max(self.now, at)
            self.tell(stream, Tick())
            self.deliver()
        self.now = until

    def ask(self, stream, person, type, /, **fields):
        question = msgspec.convert({"type": type, **fields}, Question)
        actor = Actor(person, person == "organiser")
        return plain(kind_of(stream).answer(self.state(stream), question, actor, self.wall))

    @property
    def wall(self):
        return NOON + self.now

    @property
    def streams(self):
        return self._snapshots.keys()

    def state(self, stream):
        return self._snapshots[stream].state

    def view(self, stream):
        return plain(kind_of(stream).view(self.state(stream)))

    def you(self, stream, person):
        return plain(kind_of(stream).you(self.state(stream), Actor(person, person == "organiser")))

    def seated(self, room):
        return [seated.player.person for seated in self.state(room).seats]

    def start(self, room):
        """Both say "ready". Returns them, the first mover first."""
        for person in self.seated(room):
            self.do(room, person, "ready")
        return self.seated(room)

    def friendly(self, rules, room="r-1"):
        self.do(room, "a", "invite_friend", name="Ala", rules=rules)
        self.do(room, "b", "sit", name="Bartek")
        return self.start(room)

    def play(self, room, **move):
        state = self.state(room)
        self.do(room, self.seated(room)[state.turn], "play", decision=state.decision, move=move)
