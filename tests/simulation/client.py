"""A device: it reconnects to any node, and resends a command until it is answered."""

import contextvars

import msgpack

from engine.stream import Actor
from plansza import Watch
from tests.simulation.network import Socket

RESEND_SECONDS = 1
PASSING = ("storage_unavailable", "too_fast")


class Client:
    """A subclass has `think`, which is called a moment after anything has changed."""

    def __init__(self, world, person, organiser=False):
        self.world = world
        self.random = world.random
        self.actor = Actor(person, organiser)
        self.watches = {}
        self.socket = None
        self.asking = None
        self._then = None
        self._requests = 0
        self._thinking = False
        self._connect()

    def think(self):
        raise NotImplementedError

    def view(self, stream):
        """Watches it, if need be. None until it has come."""
        if stream not in self.watches:
            self.watches[stream] = Watch(stream)
            self._subscribe(stream)
        return self.watches[stream].view or None

    def unwatch(self, stream):
        if self.watches.pop(stream, None):
            self._write({"type": "unwatch", "stream": stream})

    def do(self, stream, type, /, then=None, **fields):
        self._request({"type": "do", "stream": stream, "command": {"type": type, **fields}}, then)

    def ask(self, stream, type, /, then, **fields):
        self._request({"type": "ask", "stream": stream, "question": {"type": type, **fields}}, then)

    def later(self, seconds, callback, *arguments):
        self.world.loop.call_later(seconds, callback, *arguments, context=contextvars.Context())

    def think_soon(self):
        if not self._thinking:
            self._thinking = True
            self.later(self.random.uniform(0, 0.15), self._think)

    def _think(self):
        self._thinking = False
        if not self.asking:
            self.think()

    def _request(self, request, then):
        self._requests += 1
        self.asking, self._then = request | {"id": str(self._requests)}, then
        self._resend(self.asking)

    def _resend(self, request):
        if request is self.asking:
            self._write(request)
            self.later(RESEND_SECONDS, self._resend, request)

    def _subscribe(self, stream):
        if watch := self.watches.get(stream):
            self._write({"type": "watch", "stream": stream, "seq": watch.seq})

    def _write(self, message):
        if self.socket:
            self.socket.write(msgpack.packb(message), "id" in message)

    def _connect(self):
        serving = [node for node in self.world.nodes if node.services]
        if not serving:
            self.later(RESEND_SECONDS, self._connect)
            return
        self.socket = Socket(self.world.faults, self)
        self.random.choice(serving).accept(self.socket, self.actor)
        for stream in self.watches:
            self._subscribe(stream)
        if self.asking:
            self._write(self.asking)
        self.think_soon()

    def disconnected(self, socket):
        if socket is self.socket:
            self.socket = None
            self.later(self.random.uniform(0, 0.3), self._connect)

    def receive(self, socket, frame):
        message = msgpack.unpackb(frame)
        if message.get("id") and self.world.faults.strikes("answer lost"):
            return
        self.world.ledger.told(self, message)
        if message.get("id"):
            self._answered(message)
        elif watch := self.watches.get(message["stream"]):
            self._pushed(watch, message)

    def _answered(self, message):
        if self.asking and message["id"] == self.asking["id"]:
            if message.get("code") in PASSING:
                return
            request, self.asking = self.asking, None
            if message["type"] == "ack":
                self.world.ledger.acknowledged(self.actor.person, request, message)
            if self._then and message["type"] != "refused":
                self._then(message)
            self.think_soon()

    def _pushed(self, watch, message):
        if message["type"] == "refused":
            if message["code"] in PASSING:
                self.later(RESEND_SECONDS, self._subscribe, watch.stream)
                return
            del self.watches[watch.stream]
        elif message["type"] != "patch" or watch.view:
            watch._receive(message)
        if message["type"] != "presence":
            self.think_soon()
