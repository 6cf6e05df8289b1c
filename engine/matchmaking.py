"""The "play now" queue: one stream for each game and set of rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from rpds import HashTrieMap

from engine.chance import Chance
from engine.games import Rules, game_of, require_online
from engine.names import clean_name
from engine.refusal import Refusal
from engine.room.commands import Open
from engine.room.seating import bots
from engine.room.state import Player, Setup
from engine.stream import Actor, Change, Context, Kind, Letter, Tick, next_poll, stream_id
from engine.structs import Struct, Tagged, Text

GATHER_MS = 1_000
"""Players are paired in batches, so that chance and not the order of arrival picks the pairs."""
FILL_MS = 20_000
"""How long two or three wait for a larger game to fill, before bots take its other seats."""
ABSENT_MS = 30_000
REMEMBER_MS = 120_000
READY_SECONDS = 120
MOST_WAITING = 1_000


class Seek(Tagged):
    name: Text
    rules: Rules


class LeaveQueue(Tagged):
    pass


class Queued(Tagged):
    player: Player
    rules: Rules
    at: int


class Unqueued(Tagged):
    person: str


class Paired(Tagged):
    room: str
    rules: Rules
    players: tuple[Player, ...]
    at: int


class Forgot(Tagged):
    before: int


Command = Seek | LeaveQueue
Event = Queued | Unqueued | Paired | Forgot


class Queue(Struct):
    waiting: HashTrieMap[str, Queued]
    paired: HashTrieMap[str, Paired]
    """Recent pairs, kept so that a player who was reconnecting still learns their room."""


class QueueView(Struct, omit_defaults=True):
    waiting: int
    bots_at: int | None = None
    """When bots will join those who wait, if there are two or more, and too few for a game."""


class You(Struct):
    waiting: bool
    room: str | None


_EMPTY = Queue(HashTrieMap(), HashTrieMap())


def queue_id(rules: Rules) -> str:
    return stream_id("q", rules)


def decide(queue: Queue | None, command: Command | Tick, context: Context) -> list[Event]:
    queue = queue or _EMPTY
    person = context.actor.person
    match command:
        case Seek(name, rules):
            require_online(rules, context)
            if len(queue.waiting) >= MOST_WAITING:
                raise Refusal("too_many", f"at most {MOST_WAITING} players wait in one queue")
            return [Queued(Player(person, clean_name(name)), rules, context.now)]
        case LeaveQueue():
            return [Unqueued(person)] if person in queue.waiting else []
        case Tick():
            return _pair(queue, context) + _expire(queue, context)


def _seat_count(rules: Rules) -> int:
    return game_of(rules).seat_count(rules)


def _bots_at(seekers: Iterable[Queued]) -> int:
    return min(seeker.at for seeker in seekers) + FILL_MS


def _pair(queue: Queue, context: Context) -> list[Event]:
    present = sorted(person for person in queue.waiting if person in context.present)
    if len(present) < 2:
        return []
    seed = context.fresh_seed()
    seekers = [queue.waiting[person] for person in Chance(seed, "").shuffled(present)]
    rules = seekers[0].rules
    size = _seat_count(rules)
    events: list[Event] = []
    for group in (seekers[n : n + size] for n in range(0, len(seekers), size)):
        players = tuple(seeker.player for seeker in group)
        if 1 < len(group) < size and context.now >= _bots_at(group):
            players += bots(game_of(rules).bots[0], size - len(group))
        if len(players) == size:
            room = stream_id("r", seed, players[0].person)
            events.append(Paired(room, rules, players, context.now))
    return events


def _expire(queue: Queue, context: Context) -> list[Event]:
    events: list[Event] = [
        Unqueued(person)
        for person in sorted(queue.waiting)
        if person not in context.present and context.now - queue.waiting[person].at >= ABSENT_MS
    ]
    before = context.now - REMEMBER_MS
    if any(pairing.at < before for pairing in queue.paired.values()):
        events.append(Forgot(before))
    return events


def apply(queue: Queue | None, event: Event) -> Queue:
    """Starting from any event gives a sound state, so the store may drop the oldest."""
    queue = queue or _EMPTY
    match event:
        case Queued(player):
            person = player.person
            return Queue(queue.waiting.insert(person, event), queue.paired.discard(person))
        case Unqueued(person):
            return replace(queue, waiting=queue.waiting.discard(person))
        case Paired():
            for person in (player.person for player in event.players if not player.bot):
                queue = Queue(queue.waiting.discard(person), queue.paired.insert(person, event))
            return queue
        case Forgot(before):
            recent = {person: p for person, p in queue.paired.items() if p.at >= before}
            return replace(queue, paired=HashTrieMap(recent))


def letters(queue: Queue, event: Event) -> list[Letter]:
    if not isinstance(event, Paired):
        return []
    return [Letter(event.room, Open(Setup(event.rules, READY_SECONDS, True), event.players))]


def wake_at(queue: Queue, now: int) -> int | None:
    if queue.waiting:
        return next_poll(now, GATHER_MS)
    return next_poll(now, REMEMBER_MS) if queue.paired else None


def view(queue: Queue) -> QueueView:
    waiting = len(queue.waiting)
    few = waiting > 1 and waiting < _seat_count(next(iter(queue.waiting.values())).rules)
    return QueueView(waiting, _bots_at(queue.waiting.values()) if few else None)


def changes(queue: Queue, events: Sequence[Event]) -> list[Change]:
    return [((), view(queue))]


def you(queue: Queue, actor: Actor) -> You:
    pairing = queue.paired.get(actor.person)
    return You(actor.person in queue.waiting, pairing.room if pairing else None)


QUEUE = Kind[Queue](
    events=Event,
    commands=Command,
    decide=decide,
    apply=apply,
    letters=letters,
    wake_at=wake_at,
    view=view,
    changes=changes,
    you=you,
    keep=5 * MOST_WAITING,
)
