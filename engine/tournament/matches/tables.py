"""A game at a real table: its reported result, and the referee's turn timer."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.ids import EntryId
from engine.public_record import Note, NoteKind
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.matches.results import end_game
from engine.tournament.people.roles import as_judge, games_judged
from engine.tournament.state import Claim, Cup, Match, Table, TimerState

UNBEGUN = 0
"""A table's turn until its game starts."""


class Sender(NamedTuple):
    """Who acts at a table. With no entry and no judging, it is a referee's phone."""

    entry: EntryId | None
    judges: bool


def sender_at(draft: Draft, command: c.ReportResult | c.Referee) -> Sender:
    """Whoever plays in the match is only a player there, even a judge or a referee."""
    tournament, actor = draft.tournament, draft.context.actor
    cup, match = draft.cup(command.cup), draft.match(command.cup, command.match)
    if draft.own_entry in cup.players(match):
        return Sender(draft.own_entry, judges=False)
    if cup.game.name in games_judged(tournament, actor):
        return Sender(None, judges=True)
    if isinstance(command, c.Referee) and cup.game.refereed and actor.person in tournament.referees:
        return Sender(None, judges=False)
    raise Refusal("forbidden", "only its players and officials act at a table")


def _at_table(draft: Draft, command: c.ReportResult | c.Referee) -> tuple[Cup, Match, Table]:
    cup, match = draft.cup(command.cup), draft.match(command.cup, command.match)
    if match.status == "finished":
        raise Refusal("already_decided", "the match has a result")
    if match.table is None or match.attempt != command.attempt:
        raise Refusal("stale", "that game is not at a table now")
    return cup, match, match.table


def _require_not_with_the_judge(table: Table) -> None:
    if table.disputed:
        raise Refusal("result_reported", "the reports disagree, so the judge decides")
    if table.overtime:
        raise Refusal("too_late", "time ran out, so the judge decides")


def mover(cup: Cup, match: Match, table: Table) -> EntryId | None:
    """Whose turn it is. None until the game starts."""
    if table.turn == UNBEGUN:
        return None
    first, second = sorted(cup.players(match), key=lambda entry: entry != table.first)
    return first if table.turn % 2 else second


def update_table(draft: Draft, cup: Cup, match: Match, table: Table) -> None:
    if match.status == "called":
        draft.emit(e.GameStarted(cup.id, match.id, table.first))
    draft.emit(e.TableChanged(cup.id, match.id, table, draft.context.now))


def with_timer_stopped(draft: Draft, match: Match, table: Table) -> Table:
    if match.deadline is None:
        return table
    return replace(table, left=max(0, match.deadline - draft.context.now), running=False)


def _timer_now(draft: Draft, match: Match, table: Table) -> TimerState:
    return TimerState(table.turn, with_timer_stopped(draft, match, table).left, table.running)


def report(draft: Draft, command: c.ReportResult) -> None:
    sender, winner = sender_at(draft, command), command.winner
    cup, match, table = _at_table(draft, command)
    if winner not in cup.players(match) and not (winner is None and cup.game.can_tie):
        raise Refusal("not_found", "the winner must be one of the match's players")
    if sender.judges:
        _note_result(draft, command, winner)
    else:
        _require_not_with_the_judge(table)
    _claim(draft, cup, match, sender.entry, winner, "reported")


def _note_result(draft: Draft, command: c.ReportResult | c.Referee, winner: EntryId | None) -> None:
    cup, match, table = _at_table(draft, command)
    on_time = table.overtime and winner not in (None, mover(cup, match, table))
    kind: NoteKind = "dispute" if table.disputed else "time_out" if on_time else "result"
    winners = () if winner is None else (winner,)
    signature = as_judge(draft, cup.id, command)
    draft.note(Note(kind, cup.id, signature, match=match.id, entries=winners))


def _claim(
    draft: Draft, cup: Cup, match: Match, by: EntryId | None, winner: EntryId | None, reason: str
) -> None:
    """An official's report ends the game. A player's does so only if the other's agrees."""
    assert match.table is not None
    table = with_timer_stopped(draft, match, match.table)
    if by is not None:
        claims = (*(claim for claim in table.claims if claim.by != by), Claim(by, winner))
        table = replace(table, claims=claims, before_last_tap=_timer_now(draft, match, match.table))
    update_table(draft, cup, match, table)
    if by is None or [claim.winner for claim in table.claims] == [winner, winner]:
        end_game(draft, cup.id, match.id, winner, reason)


def referee(draft: Draft, command: c.Referee) -> None:
    sender, action = sender_at(draft, command), command.action
    cup, match, table = _at_table(draft, command)
    if command.turn != table.turn:
        raise Refusal("stale", f"the table is at turn {table.turn}")
    if action not in ("start", "undo"):
        if not cup.game.refereed:
            raise Refusal("not_offered_here", "no phone referees this game")
        if table.turn == UNBEGUN:
            raise Refusal("not_playing", "the game has not started")
    if not sender.judges:
        if table.overtime and command.left and action in ("next", "stop"):
            update_table(draft, cup, match, replace(table, late_tap=command.left))
            return
        _require_not_with_the_judge(table)
    if action == "fell":
        loser = mover(cup, match, table)
        (winner,) = (entry for entry in cup.players(match) if entry != loser)
        if sender.judges:
            _note_result(draft, command, winner)
        _claim(draft, cup, match, None if sender.entry == loser else sender.entry, winner, "fell")
    elif action == "stop":
        stopped = with_timer_stopped(draft, match, table)
        before = _timer_now(draft, match, table)
        update_table(draft, cup, match, replace(stopped, before_last_tap=before))
    else:
        _play_on(draft, command, sender)


def _play_on(draft: Draft, command: c.Referee, sender: Sender) -> None:
    """Starts the timer, passes the turn, or undoes the last tap. Any reports are dropped."""
    cup, match, table = _at_table(draft, command)
    if cup.on_break:
        raise Refusal("paused", "the cup is on a break")
    if sender.entry is not None and any(claim.by != sender.entry for claim in table.claims):
        raise Refusal("result_reported", "the other player has reported a result")
    before: TimerState | None = _timer_now(draft, match, table)
    if command.action == "undo":
        if table.before_last_tap is None:
            raise Refusal("cannot_undo", "only the last tap can be undone, and only once")
        timer, before = table.before_last_tap, None
    else:
        timer = _next_timer(_timer_now(draft, match, table), table, command.action == "next")
    if table.with_judge:
        draft.note(Note("play_on", cup.id, as_judge(draft, cup.id, command), match=match.id))
        before = None  # only that line's undoing brings the matter back
    changed = replace(
        table,
        turn=timer.turn,
        left=timer.left,
        running=timer.running,
        overtime=False,
        claims=(),
        before_last_tap=before,
        late_tap=None,
    )
    update_table(draft, cup, match, changed)


def _next_timer(now: TimerState, table: Table, passes_turn: bool) -> TimerState:
    turn = now.turn + (passes_turn or now.turn == UNBEGUN)
    if turn == now.turn and not table.overtime:
        return replace(now, running=True)
    return TimerState(turn, table.timer.allowed if table.timer else None, running=True)
