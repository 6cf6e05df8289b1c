"""What a room knows."""

from typing import Any, Literal

from engine.chance import Chance
from engine.game import Game, Outcome
from engine.games import Move, Play, Rules
from engine.ids import CupId, EntryId, MatchId
from engine.refusal import Refusal
from engine.seats import Seat
from engine.structs import Struct

Phase = Literal["waiting", "playing", "over", "cancelled"]
Pause = Literal["call", "judge", "break", "device"]


class Player(Struct):
    person: str
    name: str
    entry: EntryId | None = None
    bot: str | None = None
    """A bot's level. None for a person."""
    table: int | None = None
    """The numbered table whose device holds this seat, and is its `person`."""


class Official(Struct):
    """The head judge of the room's game."""

    person: str
    name: str


class Message(Struct):
    """A chat message between the judge and the player in this seat."""

    seat: Seat
    from_judge: bool
    text: str


class Origin(Struct):
    """The cup match that a room is played for."""

    tournament: str
    title: str
    cup: CupId
    match: MatchId | None
    """None is an extra game, which changes no place. `attempt` is then its number."""
    attempt: int
    judged: bool


class Setup(Struct):
    rules: Rules
    ready_seconds: int | None
    listed: bool
    origin: Origin | None = None
    by_lot: bool = True
    """Whether a lot picks the first mover. If not, it is the first player given."""
    deciding: bool = False
    rematch: bool = False
    youngest_first: bool = False
    """Whether the first player given is known to be the younger."""


class SeatState(Struct):
    """A seat's player, and what they have done besides moving."""

    player: Player
    entropy: str | None = None
    """The player's share of the dice's salt. None until they say "ready"."""
    colour: str | None = None
    age: int | None = None
    """Never shown to anyone."""
    gone_since: int | None = None
    reported_gone: bool = False
    offered_at: int = -1
    """The decision at which this player last offered a tie."""
    wants_rematch: bool = False
    calls: int = 0
    calling: bool = False
    time_given: int = 0
    offers: int = 0
    former: tuple[str, ...] = ()
    """The people who held this seat before its card was used on another device."""


class Played(Struct):
    seat: Seat
    play: Play
    at: int
    spent: int


class Pending(Struct):
    """A move that a worker is playing out. Its clock stopped when it was made."""

    move: Move
    spent: int


class TimeGiven(Struct):
    seat: Seat
    ms: int


class MoveRemoved(Struct):
    """What a take-back removed, kept so that it can be put back."""

    seat: Seat
    move: Played | Pending
    spent: int
    """What the decision that was then open had cost its player."""
    decision: int
    """The decision that the take-back opened."""


class Room(Struct):
    id: str
    game: Game[Any, Any, Any, Any]
    setup: Setup
    seed: str
    seats: tuple[SeatState, ...]
    """In order of arrival until the start; from then on seat 0 is the first mover."""
    since: int
    """When the present wait, for "ready" or for a decision, began."""
    phase: Phase = "waiting"
    overdue: bool = False
    salt: str = ""
    position: Any = None
    turn: Seat = 0
    """A copy of `game.turn(position)`, since nearly everything asks for it."""
    decision: int = 0
    """Numbers the turns and never repeats, so that a late or doubled move is recognised."""
    history: tuple[Played, ...] = ()
    offer: Seat | None = None
    outcome: Outcome | None = None
    judge: Official | None = None
    held_by_judge: bool = False
    on_break: bool = False
    messages: tuple[Message, ...] = ()
    stopped_at: int | None = None
    """When the clocks stopped, for a pause or for good."""
    pending: Pending | None = None
    youngest_first: bool = False
    awaited: int = -1
    """The last decision that had no clock, because its player was or might be away."""
    last_ruling: TimeGiven | MoveRemoved | None = None
    rulings: int = 0
    """Counts added times and take-backs, so that a late undoing is recognised."""
    hidden: bool = False
    ended_by_organiser: bool = False
    bots: int = 0
    """How many seats bots have. It is kept, since every move asks."""
    host: str | None = None
    """The person who may start the game early. A room that the server filled has none."""
    seats_freed: int = 0
    shared: bool = False
    """Whether any of the game has been on a shared device."""
    device_lost: bool = False
    """Whether the game waits for somebody to carry on at the shared device."""

    @property
    def chance(self) -> Chance:
        return Chance(self.seed, self.salt)

    @property
    def judged(self) -> bool:
        return self.setup.origin is not None and self.setup.origin.judged

    @property
    def is_cup_match(self) -> bool:
        return self.setup.origin is not None and self.setup.origin.match is not None

    @property
    def has_bot(self) -> bool:
        return self.bots > 0

    @property
    def waits(self) -> bool:
        """Whether the game waits for a lost player, which it does if that delays nobody else."""
        return self.bots > 0 and self.bots == len(self.seats) - 1

    @property
    def seat_count(self) -> int:
        return self.game.seat_count(self.setup.rules)

    @property
    def free_seats(self) -> int:
        return self.seat_count - len(self.seats)

    @property
    def people_playing(self) -> list[Seat]:
        placed = self.game.placed(self.position)
        return [n for n, each in enumerate(self.seats) if not (each.player.bot or n in placed)]

    @property
    def verdict(self) -> Outcome | None:
        """The outcome that the position gives. Bots do not play on among themselves."""
        outcome = self.game.outcome(self.position)
        if outcome is None and self.bots > 1 and not self.people_playing:
            return self.game.standing(self.position)
        return outcome

    @property
    def forced_at(self) -> int | None:
        """When the room will make a move that leaves no choice, or that has no time left."""
        game, position = self.game, self.position
        if self.phase != "playing" or self.stopped_at is not None:
            return None
        plays_itself = game.forced(position) is not None or game.out_of_time(position)
        return self.since + game.pace(position) if plays_itself else None

    @property
    def bots_turn(self) -> bool:
        return self.seats[self.turn].player.bot is not None

    @property
    def asks_age(self) -> bool:
        """Only a friendly game asks, as a tournament knows the ages already."""
        return self.game.youngest_starts and self.setup.origin is None and not self.has_bot

    @property
    def is_open(self) -> bool:
        return self.phase in ("waiting", "playing")

    @property
    def pause(self) -> Pause | None:
        if self.stopped_at is None or not self.is_open:
            return None
        return self.reason_to_pause

    @property
    def reason_to_pause(self) -> Pause | None:
        """Why the clocks should stop, whether or not they have."""
        if any(seated.calling for seated in self.seats):
            return "call"
        on_break = self.on_break and self.is_cup_match
        if self.held_by_judge or on_break:
            return "judge" if self.held_by_judge else "break"
        return "device" if self.device_lost else None

    @property
    def device(self) -> Player | None:
        """A player at the shared device: at a numbered table, or one of a device's several."""
        for seated in self.seats if self.shared else ():
            if not seated.player.bot and (seated.player.table or not self.setup.origin):
                return seated.player
        return None

    @property
    def deadline(self) -> int | None:
        if self.stopped_at is not None:
            return None
        if self.phase == "waiting" and self.setup.ready_seconds and not self.overdue:
            return self.since + self.setup.ready_seconds * 1000
        # No clock runs for a worker or a bot, as a busy server would lose them the game.
        if self.phase == "playing" and not (self.pending or self.seats[self.turn].player.bot):
            allowed = self.game.time_left(self.position, self.turn)
            return (
                None if allowed is None or self.awaited == self.decision else self.since + allowed
            )
        return None

    def clock_at(self, now: int) -> int:
        """The time as the room's clocks have it: during a pause, when that began."""
        return now if self.stopped_at is None else self.stopped_at

    def spent(self, at: int) -> int:
        """Milliseconds that the present decision costs its player, if it is made at that time."""
        if self.pending:
            return self.pending.spent
        untimed = self.seats[self.turn].player.bot or self.awaited == self.decision
        return 0 if untimed else at - self.since

    def spent_by(self, now: int) -> int:
        """What the present decision has cost so far. A pause costs nothing."""
        return self.spent(self.clock_at(now))

    def require_playing(self) -> None:
        if self.phase != "playing":
            raise Refusal("not_playing", "no game is being played here")

    def require_waiting(self) -> None:
        if self.phase == "playing":
            raise Refusal("already_started", "the game has started")
        if self.phase != "waiting":
            raise Refusal("not_playing", "this room has closed")

    def require_running(self) -> None:
        if self.stopped_at is not None and self.pause:  # the first test spares every move a call
            raise Refusal("paused", "the game is paused")

    def require_in_time(self, now: int) -> None:
        deadline = self.deadline
        if deadline is not None and now >= deadline:
            raise Refusal("too_late", "time ran out first")

    def seat_of(self, person: str) -> Seat | None:
        for seat, seated in enumerate(self.seats):
            if seated.player.person == person:
                return seat
        return None

    def seats_of(self, person: str) -> list[Seat]:
        """A shared device holds several."""
        return [seat for seat, seated in enumerate(self.seats) if seated.player.person == person]
