"""What server/store/redis/script.lua does, in memory. The contract test holds the two alike."""

from collections import defaultdict

import msgpack

from server.store.redis.store import CONFLICT, ERASED, WRITTEN

NOBODY, TOMBSTONE = "", -1


def array(rows):
    return msgpack.packb(rows, use_bin_type=False)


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
        self.roles = defaultdict(dict)
        self.nodes = {}
        self._seconds = seconds
        self._claims = {}
        self._listings = {}
        self._erased_with = {}
        self._born = self._secret = self._run = self._node = None
        self._time = self._hold = self._at = self._wall = 0

    def execute(self, node, requests):
        self._node, self._wall = node, 1_000_000 + int(self._seconds() * 1000)
        return [getattr(self, name)(*arguments) for name, *arguments in requests]

    def _publish(self, stream, message):
        for link in self.links:
            link.offer(stream, message)

    def set_presence(self, stream, person, role):
        self.roles[stream][person, self._node] = role
        if not role:
            del self.roles[stream][person, self._node]
        self._publish(stream, b"")

    def attendance(self, stream, people):
        roles = self.roles[stream]
        observers = {person for (person, _), each in roles.items() if each == "observer"}
        everybody = {person for person, _ in roles}
        return len(observers), [person in everybody for person in people]

    def observers(self, streams):
        return [self.attendance(stream, ())[0] for stream in streams]

    def _remove_node(self, gone):
        for stream, roles in self.roles.items():
            for key in [key for key in roles if key[1] == gone]:
                del roles[key]
                self._publish(stream, b"")
        self._claims.update({s: NOBODY for s, node in self._claims.items() if node == gone})
        self.nodes.pop(gone, None)

    def migrate(self):
        pass

    def join(self, former_name, format, secret, run, address):
        at = self._at
        if self._born is None:
            self._born = self._at = self._wall
            self._secret = secret.encode()
        elif run != self._run:
            self._at = 0
        self._run = run
        self._remove_node(former_name)
        return self._born, self._secret, at

    def heartbeat(self, born, used, lead_ms, hold_ms, silence_ms):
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
                self._remove_node(node)
        return self._time, self._hold, self._wall, is_new, 0

    def leave(self, silence_ms):
        self._remove_node(self._node)
        if all(seen < self._wall - silence_ms for seen in self.nodes.values()):
            self._at = 0

    def _write(self, stream, expected, rows, wake, list_name, listing, keep, deletes=False):
        head = self.heads.get(stream, 0)
        if head != expected:
            return ERASED if head == TOMBSTONE else CONFLICT
        self.heads[stream] = head + len(rows)
        self.logs[stream] += rows
        self.written.append((stream, rows))
        if keep:
            del self.logs[stream][:-keep]
        self._claims[stream], self._listings[stream] = self._node, (list_name, listing)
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
        for stream in self._erased_with.pop(appends[0][0], ()):
            if self.heads.get(stream) == TOMBSTONE:
                del self.heads[stream]
        for append in appends:
            self.heads.pop(append[0], None)
            self._write(*append)
        self._publish("", msgpack.packb([append[0] for append in appends]))
        return WRITTEN

    def erase(self, streams):
        for stream in streams:
            self.heads[stream] = TOMBSTONE
            for mapping in (self.logs, self.wakes, self._claims, self._listings):
                mapping.pop(stream, None)
        self._erased_with[streams[0]] = streams
        self._publish("", msgpack.packb(streams))

    def read(self, stream, after):
        head = max(0, self.heads.get(stream, 0))
        rows = self.logs[stream][after - head :] if head > after else []
        return CONFLICT if head < after else (head, array(rows))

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

    def listings(self, list_name, limit):
        listings = (self._listings[stream] for stream in reversed(self._starting("")))
        return [listing for its_list, listing in listings if its_list == list_name][:limit]
