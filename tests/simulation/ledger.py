"""What happened, as seen from outside the nodes, and the checks of the promise against it."""

import asyncio
import hashlib
from collections import Counter, defaultdict

import msgpack

from engine.kinds import kind_of
from engine.tournament.events import CheckpointClosed
from server.codec import pack, unpack
from server.live.snapshot import Snapshot
from server.store.clock import LEAD_MS
from server.store.redis.rows import verified
from tests.engine.tournament.cups import is_put_back, standing_of
from tests.simulation.network import LONGEST_DELAY

MAY_CHANGE_NOTHING = (
    "ready",
    "call_judge",
    "set_break",
    "ask_to_play",
    "end_extra_game",
    "become_table",
    "report_in",
    "carry_on",
    "start_early",
)


class Broken(Exception):
    """The promise of docs/host/reliability.md does not hold."""


def require(holds, complaint):
    if not holds:
        raise Broken(complaint)


def plain(value):
    return unpack(pack(value), object)


class Ledger:
    def __init__(self, redis, loop):
        self.acks = []
        self.outages = []
        """When the store was away or no node ran, in seconds. The last may lack its end."""
        self.game_started = asyncio.Event()
        self._told = []
        self._redis = redis
        self._loop = loop
        self._decided_at = {}

    async def appending(self, append_all, appends):
        for append in appends:
            for row in append.rows:
                self._decided_at.setdefault((append.stream, row), self._loop.now)
                if b"\xa7started" in row.data:
                    self.game_started.set()
        return await append_all(appends)

    def told(self, client, message):
        self._told.append((self._loop.now, client.actor.person, message.get("seq")))
        if message.get("code") in ("server_error", "malformed"):
            raise Broken(f"{client.actor.person} was told {message}")

    def trace(self):
        return hashlib.sha256(msgpack.packb([self._told, self._redis.written])).hexdigest()

    def acknowledged(self, person, request, ack):
        self.acks.append((f"{person}:{ack['id']}", request["command"]["type"], ack))

    def is_down(self, down):
        ongoing = bool(self.outages) and len(self.outages[-1]) == 1
        if down and not ongoing:
            self.outages.append([self._loop.now])
        elif ongoing and not down:
            self.outages[-1].append(self._loop.now)

    def rows(self, stream):
        return [verified(stream, row) for row in self._redis.logs[stream]]

    def snapshots(self):
        streams = [stream for stream, head in self._redis.heads.items() if head > 0]
        return {
            stream: Snapshot(kind_of(stream)).after_rows(stream, self.rows(stream))[0]
            for stream in streams
        }

    def check_commands(self):
        appends, last_seq = Counter(), {}
        for stream, packed in self._redis.written:
            rows = (verified(stream, row) for row in packed)
            keys = {(stream, key): seq for seq, key, _ in rows if key}
            appends.update(keys.keys())
            last_seq |= keys
        for (stream, key), count in appends.items():
            require(count == 1, f"doubled: {key} is in the log of {stream} {count} times")
        for key, command, ack in self.acks:
            seq = last_seq.get((ack["stream"], key))
            lost = seq is None and command not in MAY_CHANGE_NOTHING
            require(not lost, f"lost: {command} {key} was acknowledged, and is not in the log")

    def check_watchers(self, clients, snapshots):
        people = defaultdict(set)
        for client in clients:
            for stream in client.watches:
                people[stream].add(client.actor.person)
        for client in clients:
            for stream, watch in client.watches.items():
                if not (snapshot := snapshots.get(stream)):
                    require(not watch.view, f"stale: {stream} is gone, and is still shown")
                    continue
                who = f"{client.actor.person} on {stream}"
                kind, state = snapshot.kind, snapshot.state
                shown = (watch.seq, watch.view, watch.you)
                logged = (
                    snapshot.public_seq,
                    *plain((kind.view(state), kind.you(state, client.actor))),
                )
                require(shown == logged, f"stale: {who} is at {watch.seq} of {snapshot.public_seq}")
                players = kind.players(state)
                online = [player in people[stream] | {"bot"} for player in players]
                presence = (len(people[stream] - set(players)), online)
                told = (watch.watching, watch.online)
                require(told == presence, f"presence: {who} has {told}, not {presence}")

    def check_pairings(self, cups):
        """However often a round's job was done, each player has one place in it at most."""
        for cup in (cup for cup in cups if cup.setup.format == "swiss"):
            places = Counter((place.round, place.source) for place in cup.places.values())
            require(set(places.values()) == {1}, f"paired twice: in cup {cup.id}")
            paired = {round_ for round_, _ in places}
            require(len(paired) == cup.setup.rounds, f"unpaired: cup {cup.id} has {paired}")

    def check_extra_games(self, snapshots, stream):
        """An extra game's room is open just as long as its tournament says."""
        state = snapshots[stream].state
        for number in range(state.playing_on.games_made):
            if (room := state.extra_room(number)) in state.rooms:
                under_way = state.playing_on.game(number) is not None
                require(snapshots[room].state.is_open == under_way, f"extra: {room} is out of step")
        return state.playing_on.games_made

    def check_devices(self, snapshots, stream):
        """Every device is free at the end, and rooms and results agree on which were shared."""
        state, count = snapshots[stream].state, 0
        require(not state.devices_in_use, f"devices: {state.devices_in_use} are still taken")
        for cup in state.cups:
            for match in cup.all_matches():
                for game in (game for game in match.games if game.online):
                    room = snapshots[state.room(cup.id, match.id, game.attempt)].state
                    require(room.shared == bool(game.device), f"devices: {room.id} is out of step")
                    count += room.shared
        return count

    def check_orders(self, snapshots):
        """A game of three or four ends with a place for each seat. Returns the orders."""
        rooms = (each.state for stream, each in snapshots.items() if stream.startswith("r-"))
        large = [room for room in rooms if room.outcome and len(room.seats) > 2]
        for room in large:
            whole = sorted(room.outcome.order) == list(range(len(room.seats)))
            require(whole, f"order: {room.id} ended with {room.outcome}")
        return [room.outcome.order for room in large]

    def check_undoings(self, tournament):
        """An undoing that no result has overtaken leaves the cups as they were. Counts those."""
        kind, rulings, checked = kind_of(tournament), {}, 0
        snapshot = Snapshot(kind)

        def view(state):
            return plain(kind.view(state))

        for row in self.rows(tournament):
            snapshot, (event,) = snapshot.after_rows(tournament, [row])
            if isinstance(event, CheckpointClosed) and event.line is not None:
                state = snapshot.state
                undoing, line = state.checkpoints[event.line], state.notes[event.line].undoes
                ruling = rulings.get(line)
                if ruling and standing_of(view(ruling.after)) == standing_of(view(undoing.before)):
                    alike = is_put_back(view(undoing.after), view(ruling.before))
                    require(alike, f"undoing: line {event.line} does not take back line {line}")
                    checked += 1
                rulings[event.line] = undoing
        return checked

    def check_clocks(self, snapshots):
        """No decision costs more than the time that the service was up. Counts the flags."""
        flags = 0
        for stream in (stream for stream in snapshots if stream.startswith("r-")):
            before = None
            for row in self.rows(stream):
                event = msgpack.unpackb(row.data)
                if event["type"] not in ("started", "moved", "seat_left", "ended"):
                    continue
                flags += event["type"] == "ended" and event["outcome"]["reason"] == "time"
                now = (event["at"] / 1000, self._decided_at[stream, row])
                if before:
                    charged, allowed = now[0] - before[0], self._chargeable(before[1], now[1])
                    complaint = f"{stream} charged {charged:.1f} s at {row.seq}, not {allowed:.1f}"
                    require(charged <= allowed, f"downtime: {complaint}")
                before = now
        return flags

    def _chargeable(self, start, end):
        # A node's clock trails by as long as the store's reply took.
        seconds = end - start + LONGEST_DELAY + 0.1
        for began, ended in self.outages:
            overlap = min(end, ended) - max(start, began)
            seconds -= max(0, overlap - LEAD_MS / 1000)
        return seconds
