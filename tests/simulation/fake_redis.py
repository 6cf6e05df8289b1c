"""What server/store/redis/script.lua does, in memory. The contract test holds the two alike."""

from collections import defaultdict

import msgpack

from server.store.redis.store import CONFLICT, ERASED, WRITTEN

NOBODY, TOMBSTONE = "", -1


def array(rows):
    return b"\xdd" + len(rows).to_bytes(4) + b"".join(rows)


class FakeRedis:
    def __init__(self, seconds):
        self.run_id = "first"
        self.links = {}
        self.heads = {}
        """Oldest stream first."""
        self.logs = defaultdict(list)
        self.written = []
        """Every append that took effect, as a stream and its rows."""
        self.wakes = {}
        self.standings = defaultdict(dict)
        self.nodes = {}
        self._seconds = seconds
        self._claims = {}
        self._cards = {}
        self._born = self._secret = self._run = self._node = None
        self._time = self._hold = self._at = self._wall = 0

    def execute(self, node, requests):
        self._node, self._wall = node, 1_000_000 + int(self._seconds() * 1000)
        return [getattr(self, name)(*arguments) for name, *arguments in requests]

    def _publish(self, stream, message):
        for link in self.links:
            link.offer(stream, message)

    def stand(self, stream, person, standing):
        self.standings[stream][person, self._node] = standing
        if not standing:
            del self.standings[stream][person, self._node]
        self._publish(stream, b"")

    def attendance(self, stream, people):
        standings = self.standings[stream]
        observers = {person for (person, _), each in standings.items() if each == "observer"}
        everybody = {person for person, _ in standings}
        return len(observers), [person in everybody for person in people]

    def observers(self, streams):
        return [self.attendance(stream, ())[0] for stream in streams]

    def _dismiss(self, gone):
        for stream, standings in self.standings.items():
            for place in [place for place in standings if place[1] == gone]:
                del standings[place]
                self._publish(stream, b"")
        self._claims.update({s: NOBODY for s, node in self._claims.items() if node == gone})
        self.nodes.pop(gone, None)

    def join(self, former_name, format, secret, run, address):
        at = self._at
        if self._born is None:
            self._born = self._at = self._wall
            self._secret = secret.encode()
        elif run != self._run:
            self._at = 0
        self._run = run
        self._dismiss(former_name)
        return self._born, self._secret, at

    def beat(self, born, used, lead_ms, hold_ms, silence_ms):
        passed, self._at = self._wall - self._at, self._wall
        if passed > lead_ms:
            self._hold = hold_ms
        else:
            self._time += max(0, passed - self._hold)
            self._hold = max(0, self._hold - passed)
        if self._hold:
            self._time = max(self._time, used)
        is_new = self._node not in self.nodes
        self.nodes[self._node] = self._wall
        for node, seen in list(self.nodes.items()):
            if seen <= self._wall - silence_ms:
                self._dismiss(node)
        return self._time, self._hold, self._wall, is_new

    def leave(self, silence_ms):
        self._dismiss(self._node)
        if all(seen < self._wall - silence_ms for seen in self.nodes.values()):
            self._at = 0

    def _write(self, stream, expected, rows, wake, shelf, card, keep):
        head = self.heads.get(stream, 0)
        if head != expected:
            return ERASED if head == TOMBSTONE else CONFLICT
        self.heads[stream] = head + len(rows)
        self.logs[stream] += rows
        self.written.append((stream, rows))
        if keep:
            del self.logs[stream][:-keep]
        self._claims[stream], self._cards[stream] = self._node, (shelf, card)
        self.wakes[stream] = wake
        if wake is False:
            del self.wakes[stream]
        return WRITTEN

    def append(self, stream, expected, rows, *derived):
        outcome = self._write(stream, expected, rows, *derived)
        if outcome == WRITTEN and rows:
            self._publish(stream, array(rows))
        return outcome

    def restore(self, appends):
        if any(self.heads.get(append[0], 0) > 0 for append in appends):
            return CONFLICT
        for append in appends:
            self.heads.pop(append[0], None)
            self._write(*append)
        self._publish("", msgpack.packb([append[0] for append in appends]))
        return WRITTEN

    def erase(self, streams):
        for stream in streams:
            self.heads[stream] = TOMBSTONE
            for table in (self.logs, self.wakes, self._claims, self._cards):
                table.pop(stream, None)
        self._publish("", msgpack.packb(streams))

    def read(self, stream, after):
        missing = max(0, self.heads.get(stream, 0)) - after
        return CONFLICT if missing < 0 else array(self.logs[stream][-missing:] if missing else [])

    def read_all(self, streams):
        return [self.read(stream, 0) for stream in streams]

    def due(self, by, limit):
        due = sorted((wake, stream) for stream, wake in self.wakes.items() if wake <= by)
        ours = [s for _, s in due if self._claims[s] in (NOBODY, self._node)][:limit]
        self._claims.update(dict.fromkeys(ours, self._node))
        return [stream.encode() for stream in ours]

    def _starting(self, prefix):
        return [s for s, head in self.heads.items() if head > 0 and s.startswith(prefix)]

    def find(self, prefix):
        return next((stream.encode() for stream in reversed(self._starting(prefix))), None)

    def count(self, prefix):
        return len(self._starting(prefix))

    def count_waking(self):
        return len(self.wakes)

    def cards(self, shelf, limit):
        cards = (self._cards[stream] for stream in reversed(self._starting("")))
        return [card for its_shelf, card in cards if its_shelf == shelf][:limit]
