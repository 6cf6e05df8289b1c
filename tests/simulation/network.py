"""The wires: between a node and the fake Redis, and between a client and a node."""

import asyncio
from collections import Counter, deque

from server.store.interface import Unavailable
from server.store.redis.url import TIMEOUT_SECONDS

LONGEST_DELAY = 1.5


class Faults:
    """Decides which messages are lost, delayed or repeated. At a `rate` of 0, none is."""

    def __init__(self, random, rate=0.0):
        self.random = random
        self.rate = rate
        self.counts = Counter()
        self.store_away = None
        """ "crashed" refuses connections; "frozen" takes requests, and does them later."""
        self.store_back_at = 0

    def strikes(self, fault, weight=1.0):
        struck = self.random.random() < self.rate * weight
        if struck:
            self.counts[fault] += 1
        return struck

    def delay(self):
        most = LONGEST_DELAY if self.strikes("delayed", 0.5) else 0.004
        return self.random.random() * most


class Pipe:
    """Delays what it carries, and keeps the order, as TCP does."""

    def __init__(self, faults):
        self._faults = faults
        self._loop = asyncio.get_running_loop()
        self._last = 0
        self._carried = deque()

    def carry(self, deliver, *arguments, not_before=0):
        self._last = max(self._last, not_before, self._loop.time() + self._faults.delay())
        self._carried.append((deliver, arguments))
        self._loop.call_at(self._last, self._deliver)

    def _deliver(self):
        deliver, arguments = self._carried.popleft()
        deliver(*arguments)


class FakeLink:
    """A server.store.redis.link.Link."""

    def __init__(self, redis, faults, host=None):
        self.run_id = redis.run_id
        self._redis = redis
        self._faults = faults
        self._host = host
        self._loop = asyncio.get_running_loop()
        self._subscribed = {""}
        self._out, self._in = Pipe(faults), Pipe(faults)
        self._news = asyncio.Queue()
        self._answered = None
        self._broken = False

    async def __aenter__(self):
        if self._faults.store_away == "crashed":
            raise Unavailable("connection refused")
        if (wait := self._clear_at() - self._loop.time()) > 0:
            await asyncio.sleep(min(wait, TIMEOUT_SECONDS))
            raise Unavailable("it does not answer")
        self._redis.links[self] = None
        return self

    async def __aexit__(self, *_):
        self.cut()

    def cut(self):
        self._broken = True
        self._redis.links.pop(self, None)
        self._news.put_nowait(None)
        if self._answered and not self._answered.done():
            self._answered.set_exception(Unavailable("the connection was lost"))

    async def call(self, node, requests, seconds):
        if self._broken or (self._host and self._host.dead):
            raise Unavailable("the connection was lost")
        self._answered = answered = self._loop.create_future()
        timeout = self._loop.call_later(seconds, self.cut)
        weight = 1 if any(request[0] == "append" for request in requests) else 0.1
        if self._faults.strikes("request lost", weight / 2):
            self._loop.call_later(self._faults.delay(), self.cut)
        elif self._faults.strikes("request outlived its link", weight / 2):
            self._loop.call_later(self._faults.delay(), self.cut)
            late = self._faults.random.uniform(0, 3)
            self._loop.call_later(late, self._arrive, node, requests, answered, 0)
        else:
            self._loop.call_later(
                self._faults.delay(), self._arrive, node, requests, answered, weight
            )
        try:
            return await answered
        finally:
            timeout.cancel()

    def _clear_at(self):
        return max(self._faults.store_back_at, self._host.cut_off_until if self._host else 0)

    def _arrive(self, node, requests, answered, weight):
        if self.run_id != self._redis.run_id:
            return
        if self._clear_at() > self._loop.time():
            self._loop.call_at(self._clear_at(), self._arrive, node, requests, answered, weight)
            return
        if self._faults.strikes("append repeated", weight):
            self._redis.execute(node, [each for each in requests if each[0] == "append"])
        results = self._redis.execute(node, requests)
        if self._faults.strikes("reply lost", weight):
            self._loop.call_later(self._faults.delay(), self.cut)
        else:
            self._loop.call_later(self._faults.delay(), self._answer, answered, results)

    def _answer(self, answered, results):
        if not answered.done():
            answered.set_result(results)

    async def subscribe(self, add, drop):
        if add or drop:
            self._out.carry(self._resubscribe, add, drop, not_before=self._clear_at())

    def _resubscribe(self, add, drop):
        self._subscribed = self._subscribed - set(drop) | set(add)
        for stream in add:
            self.offer(stream, None)

    def offer(self, stream, message):
        if stream not in self._subscribed:
            return
        if self._faults.strikes("news lost", 0.2):  # only ever on a link that is about to break
            self._loop.call_later(self._faults.random.uniform(0, 2), self.cut)
            return
        for _ in range(1 + self._faults.strikes("news repeated")):
            self._in.carry(self._news.put_nowait, (stream, message), not_before=self._clear_at())

    async def listen(self, hear):
        while (news := await self._news.get()) and not self._broken:
            hear(*news)
        raise Unavailable("the connection was lost")

    async def scrub(self):
        pass


class Socket:
    """To a Session, it is a server.web.socket.connection.Connection."""

    unsent = 0

    def __init__(self, faults, client):
        self.inbox = asyncio.Queue()
        self._faults = faults
        self._client = client
        self._up, self._down = Pipe(faults), Pipe(faults)
        self._closed = False

    def gone(self):
        return self._closed

    def write(self, frame, is_request):
        """A request may be lost, doubled or overtaken, as when a client tries another way."""
        faults = self._faults
        if is_request and faults.strikes("command repeated", 3):
            late = faults.random.uniform(0, LONGEST_DELAY)
            asyncio.get_running_loop().call_later(late, self.inbox.put_nowait, frame)
        if not (is_request and faults.strikes("command lost")):
            self._up.carry(self.inbox.put_nowait, frame)

    def send(self, message):
        if self._closed:
            return
        if self._faults.strikes("socket cut", 0.2):
            self.close()
        else:
            self._down.carry(self._client.receive, self, message)

    def close(self):
        """What is on its way still arrives."""
        if not self._closed:
            self._closed = True
            self._up.carry(self.inbox.put_nowait, None)
            self._down.carry(self._client.disconnected, self)
