"""Playing a recorded game again, by its rules and from its seed."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from engine.chance import Chance
from engine.game import Outcome
from engine.games import GAMES, game_of
from engine.job import Task
from engine.refusal import Refusal
from engine.room import events as e
from engine.room.apply import apply
from engine.room.judging import can_take_back, undoable
from engine.room.state import Player, Room, Setup
from engine.seats import MOST_SEATS, SEATS, other, seating_by_lot
from engine.structs import Tagged
from server.files.records import game as r
from server.games.extras import extras_of
from server.verify.findings import (
    Altered,
    Tally,
    Unreadable,
    blamed,
    require,
    require_committed,
    require_same,
    shown,
)

MOST_STEPS = 20_000
MOST_TAKE_BACKS = 200
"""Each one plays the game again from its start."""


def check_game(record: r.GameRecord, tally: Tally, physics: bool) -> None:
    where = title(record)
    take_backs = sum(isinstance(step, r.TakenBack) for step in record.log)
    if len(record.log) > MOST_STEPS or take_backs > MOST_TAKE_BACKS:
        raise Unreadable(
            f"{where} has more than {MOST_STEPS} steps or {MOST_TAKE_BACKS} take-backs"
        )
    seats = game_of(record.rules).seat_count(record.rules)
    require(0 < len(record.players) <= seats, where, f"this room has one to {seats} players")
    levels = (None, *game_of(record.rules).bots)
    require(all(each.bot in levels for each in record.players), where, "no bot has that level")
    require(seats == 2 or not record.origin, where, "a cup's match has two players")
    require(record.origin or not record.deciding, where, "only a cup has deciding games")
    require_committed(where, record.seed, record.commitment)
    require(
        (record.phase == "over") == (record.outcome is not None),
        where,
        "a game has an outcome if, and only if, its phase is over",
    )
    if record.ended_by_organiser:
        called_off = record.phase == "cancelled" and not record.origin
        require(called_off, where, "a game that the organiser ended is friendly, and cancelled")
    if record.first is None:
        _check_unstarted(record, where, seats)
        return
    _check_start(record, where, tally, seats)
    check = _GameCheck(record, tally, physics)
    with blamed(lambda: check.where):
        for step in record.log:
            check.take(step)
        check.end()
    tally.games += 1


def title(record: r.GameRecord) -> str:
    names = " – ".join(player.name[:60] for player in record.players[:MOST_SEATS])
    return f"game {record.id[:40]} ({names})"


def _check_unstarted(record: r.GameRecord, where: str, seats: int) -> None:
    ready = [seat for seat, player in enumerate(record.players) if player.entropy is not None]
    began = record.log or record.salt or record.first_by or record.phase == "playing"
    ordered = record.seating is not UNSET or (record.outcome and record.outcome.order)
    require(
        not (began or ordered) and len(ready) < seats,
        where,
        "the game started, but names no first mover",
    )
    if outcome := record.outcome:
        settled = record.origin and outcome.reason in ("no_show", "ruling")
        require(settled, where, f"a game that never started cannot end by {shown(outcome.reason)}")
        if outcome.reason == "no_show":
            winner = ready[0] if ready else None
            require_same(where, "outcome.winner", outcome.winner, winner, "the one ready is")


def _check_start(record: r.GameRecord, where: str, tally: Tally, seats: int) -> None:
    given = [player.entropy for player in record.players if player.entropy is not None]
    started = len(given) == seats and record.phase != "waiting" and record.first_by
    require(started, where, "a game starts when all its players are ready, and says how")
    require_same(where, "salt", record.salt, "|".join(given), "the players' entropy gives")
    has_seating = record.seating is not UNSET
    require(has_seating == (seats > 2), where, "only a game for more than two has a seating")
    if record.first_by == "lot":
        drawn = seating_by_lot(Chance(record.seed, record.salt), seats)
        _check_seating(record, where, drawn, "the lot for the first move gives")
        tally.first_moves += 1
    elif record.first_by == "turn":
        _check_seating(record, where, tuple(range(seats)), "with no lot it is")
        if record.origin is None:
            kind = "a game around one device" if record.shared_device and seats > 2 else "a rematch"
            tally.notice(f"It is given as {kind}, in which no lot chooses the first mover.")
    else:
        by_age = game_of(record.rules).youngest_starts and record.first in range(seats)
        require(by_age, where, "age does not choose the first mover in this game")
        tally.notice("Ages are private, so who was the younger, and moved first, is not checked.")


def _check_seating(record: r.GameRecord, where: str, seating: tuple[int, ...], source: str) -> None:
    require_same(where, "first", record.first, seating[0], source)
    if record.seating is not UNSET:
        require_same(where, "seating", record.seating, seating, source)


class _GameCheck:
    """Plays the game in a room of the engine's own, and applies each step once it is checked."""

    def __init__(self, record: r.GameRecord, tally: Tally, physics: bool) -> None:
        self._record = record
        self._tally = tally
        self._physics = physics
        self._game = game_of(record.rules)
        require(self._game in GAMES, title(record), "this game is played at real tables only")
        self._task: Task | None = None
        self._rolled = False
        setup = Setup(record.rules, None, False, deciding=record.deciding)
        players = tuple(Player("", "", bot=player.bot) for player in record.players)
        opened = apply(None, e.Opened(record.id, setup, players, record.seed, 0, 0))
        self._room: Room = apply(opened, e.Started(record.salt, False, 0, seating=record.arrivals))

    @property
    def where(self) -> str:
        return f"{title(self._record)}, move {len(self._room.history) + 1}"

    def take(self, step: r.Step) -> None:
        room, where = self._room, self.where
        require(not room.verdict, where, "the game had already ended")
        event: e.Event
        match step:
            case r.Began(seat, spent, move):
                self._begin(step)
                event = e.Began(seat, move, room.since + spent)
            case r.Moved(seat, spent, play):
                check = self._finish if room.pending else self._play
                check(step)
                self._tally.moves += 1
                event = e.Moved(seat, play, room.since + spent)
            case r.SeatLeft(seat, spent, play):
                self._leave(step)
                event = e.SeatLeft(seat, play, room.since + spent)
            case r.GivenBack():
                require(room.pending, where, "no move was being played out, to be given back")
                event = e.GivenBack(room.since)
            case r.TakenBack():
                require(self._record.origin, where, "outside a cup no judge takes a move back")
                require(can_take_back(room), where, "there is no move that may be taken back")
                event = e.TakenBack(room.since)
            case r.TimeAdded(seat, ms):
                require(self._record.origin, where, "outside a cup no judge adds time")
                event = e.TimeAdded(seat, ms)
            case r.Undone():
                require(undoable(room), where, "there is no ruling that may be undone")
                event = e.Undone(room.since)
        self._room = apply(room, event)

    def end(self) -> None:
        record, room = self._record, self._room
        where = f"{title(record)}, after move {len(room.history)}"
        ending = record.outcome
        found = Outcome(ending.winner, ending.reason, ending.order) if ending else None
        if on_the_board := room.verdict:
            require_same(where, "outcome", found, on_the_board, "the rules give")
            return
        if ending is None:
            voided = record.phase != "cancelled" or record.origin or record.ended_by_organiser
            require(voided, where, "only the organiser cancels a friendly game that has started")
            return
        if self._is_late(ending.spent):
            flag = self._game.timeout(room.position, self._dice)
            if found == flag:
                return
        allowed = {
            "resignation": ending.winner in SEATS,
            "agreement": ending.winner is None and self._game.can_tie and not room.has_bot,
            "ruling": ending.winner in SEATS and record.origin is not None,
            "absence": ending.winner == other(room.turn) and self._absence_loses(),
        }
        what = f"the outcome {shown(found)} follows from neither the board nor the clock"
        for_two = len(room.seats) == 2 and not ending.order
        require(for_two and allowed.get(ending.reason), where, what)

    def _absence_loses(self) -> bool:
        room = self._room
        return room.waits or self._game.time_left(room.position, room.turn) is None

    def _leave(self, step: r.SeatLeft) -> None:
        room, seat = self._room, step.seat
        playing = seat < len(room.seats) and seat not in self._game.placed(room.position)
        require(playing, self.where, f"seat {seat} was not playing, and so could not leave")
        absent = seat == room.turn and not room.bots_turn and self._absence_loses()
        reasons = ("resignation", "absence") if absent else ("resignation",)
        possible = [self._game.leave(room.position, seat, reason) for reason in reasons]
        require(
            step.play in possible, self.where, f"seat {seat} cannot leave by {shown(step.play)}"
        )

    def _dice(self, bound: int, counter: int) -> int:
        self._rolled = True
        return self._room.chance.below(bound, counter)

    def _is_late(self, spent: int) -> bool:
        room = self._room
        allowed = self._game.time_left(room.position, room.turn)
        return not (room.bots_turn or room.pending) and allowed is not None and spent >= allowed

    def _follows_a_timeout(self, step: r.Moved) -> bool:
        """A player who is out of time may still be quicker than the server, so either can play."""
        game, position = self._game, self._room.position
        return game.out_of_time(position) and step.play == game.timeout(position, self._dice)

    def _require_turn(self, step: r.Began | r.Moved) -> None:
        require_same(self.where, "seat", step.seat, self._room.turn, "the turn is seat")
        if pending := self._room.pending:
            require_same(self.where, "spent", step.spent, pending.spent, "the clock stopped at")

    def _decide(self, move: Tagged) -> Any:
        require(isinstance(move, self._game.moves), self.where, "that is another game's move")
        try:
            return self._game.decide(self._room.position, move, self._dice)
        except Refusal as refusal:
            why = refusal.detail or refusal.code
            raise Altered(self.where, f"{shown(move)} is not allowed: {why}") from None

    def _begin(self, step: r.Began) -> None:
        self._require_turn(step)
        require(not self._room.pending, self.where, "another move was being played out")
        require(not self._is_late(step.spent), self.where, "it was made after time ran out")
        self._task = self._decide(step.move)
        require(isinstance(self._task, Task), self.where, "that move is not played out")

    def _finish(self, step: r.Moved) -> None:
        self._require_turn(step)
        why_not = extras_of(self._game.name).missing() if self._physics else "--no-physics"
        if why_not:
            assert self._room.pending
            asked, done = asdict(self._room.pending.move), asdict(self._game.shown(step.play))
            for field in sorted(asked.keys() & done.keys()):
                require_same(self.where, field, done[field], asked[field], "the move was for")
            self._tally.notice(
                f"The physics of {self._game.name} was not run ({why_not}). Its moves were legal, "
                "but what they did is taken from the record."
            )
            return
        assert self._task is not None
        play = self._task.function(*self._task.arguments)
        try:
            require_same(self.where, "play", step.play, play, "the physics here gives")
        except Altered as altered:
            caveat = (
                ". Either it was altered, or it was played on another platform or version of the "
                "physics; --no-physics checks all the rest"
            )
            raise Altered(altered.where, altered.what + caveat) from None
        self._tally.simulated += 1

    def _play(self, step: r.Moved) -> None:
        self._require_turn(step)
        self._rolled = False
        if self._is_late(step.spent) or self._follows_a_timeout(step):
            played = self._game.timeout(self._room.position, self._dice)
            require(not isinstance(played, Outcome), self.where, "it was made after time ran out")
            source = "time had run out, and the server plays"
        else:
            move = self._game.move_behind(step.play)
            require(move, self.where, f"no move of this game gives {shown(step.play)}")
            assert move is not None
            played = self._decide(move)
            require(not isinstance(played, Task), self.where, "that move was never begun")
            source = "the seed and the rules give" if self._rolled else "the rules give"
        require_same(self.where, "play", step.play, played, source)
        self._tally.rolls += self._rolled
