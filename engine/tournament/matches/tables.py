"""A game at a real table: its reported result, and the referee's turn timer."""

from msgspec.structs import replace

from engine.ids import EntryId
from engine.public_record import Note
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.matches.results import end_game
from engine.tournament.people.roles import as_judge, games_judged
from engine.tournament.state import Claim, Cup, Match, Table, Tournament

UNBEGUN = 0
"""A table's turn until its game starts."""
SEATING_MS = 120_000
"""Nobody says "ready" at a real table, so this long after the call the game counts as started."""


def _at_table(
    draft: Draft, command: c.ReportResult | c.Referee
) -> tuple[Cup, Match, Table, EntryId | None]:
    """Checks the sender's right to act. Its last result is their entry, or None for an official."""
    tournament, actor = draft.tournament, draft.context.actor
    cup, match = draft.cup(command.cup), draft.match(command.cup, command.match)
    own = tournament.entry_by_person.get(actor.person)
    playing = own in cup.players(match)
    refereeing = isinstance(command, c.Referee) and cup.game.refereed and not playing
    official = (
        refereeing and actor.person in tournament.referees
    ) or cup.game.name in games_judged(tournament, actor)
    if not (official or playing):
        raise Refusal("forbidden", "only its players and officials act at a table")
    if match.status == "finished":
        raise Refusal("already_decided", "the match has a result")
    if match.table is None or match.attempt != command.attempt:
        raise Refusal("stale", "that game is not at a table now")
    return cup, match, match.table, None if official else own


def mover(cup: Cup, match: Match, table: Table) -> EntryId | None:
    """Whose turn it is. None until the game starts."""
    if table.turn == UNBEGUN:
        return None
    first, second = sorted(cup.players(match), key=lambda entry: entry != table.first)
    return first if table.turn % 2 else second


def _update_table(draft: Draft, cup: Cup, match: Match, table: Table) -> None:
    if match.status == "called":
        draft.emit(e.GameStarted(cup.id, match.id, table.first))
    draft.emit(e.TableChanged(cup.id, match.id, table, draft.context.now))


def _with_timer_stopped(draft: Draft, match: Match, table: Table) -> Table:
    if match.deadline is None:
        return table
    return replace(table, left=max(0, match.deadline - draft.context.now), running=False)


def report(draft: Draft, command: c.ReportResult) -> None:
    cup, match, table, by = _at_table(draft, command)
    winner = command.winner
    if winner not in cup.players(match) and not (winner is None and cup.game.can_tie):
        raise Refusal("not_found", "the winner must be one of the match's players")
    if by is None and table.disputed:
        winners = () if winner is None else (winner,)
        signature = as_judge(draft, cup.id, command)
        draft.note(Note("dispute", cup.id, signature, match=match.id, entries=winners))
    _claim(draft, cup, match, by, winner, "reported")


def _claim(
    draft: Draft, cup: Cup, match: Match, by: EntryId | None, winner: EntryId | None, reason: str
) -> None:
    """An official's report ends the game. A player's does so only if the other's agrees."""
    assert match.table is not None
    table = _with_timer_stopped(draft, match, match.table)
    if by is not None:
        table = replace(table, claims=(*(x for x in table.claims if x.by != by), Claim(by, winner)))
    _update_table(draft, cup, match, table)
    if by is None or [claim.winner for claim in table.claims] == [winner, winner]:
        end_game(draft, cup.id, match.id, winner, reason)


def referee(draft: Draft, command: c.Referee) -> None:
    cup, match, table, by = _at_table(draft, command)
    if command.turn != table.turn:
        raise Refusal("stale", f"the table is at turn {table.turn}")
    if command.action != "start" and not cup.game.refereed:
        raise Refusal("not_offered_here", "no phone referees this game")
    if command.action != "start" and table.turn == UNBEGUN:
        raise Refusal("not_playing", "the game has not started")
    if command.action == "fell":
        loser = mover(cup, match, table)
        (winner,) = (entry for entry in cup.players(match) if entry != loser)
        _claim(draft, cup, match, None if by == loser else by, winner, "fell")
        return
    if command.action == "stop":
        _update_table(draft, cup, match, _with_timer_stopped(draft, match, table))
        return
    if cup.on_break:
        raise Refusal("paused", "the cup is on a break")
    if by is not None and any(claim.by != by for claim in table.claims):
        raise Refusal("result_reported", "the other player has reported a result")
    if table.overtime and by is not None:
        raise Refusal("too_late", "time ran out, so the judge decides")
    turn = table.turn + (command.action == "next" or table.turn == UNBEGUN)
    left = _with_timer_stopped(draft, match, table).left
    if turn != table.turn or table.overtime:
        left = table.timer.allowed if table.timer else None
    changed = replace(table, turn=turn, left=left, running=True, overtime=False, claims=())
    _update_table(draft, cup, match, changed)


def _deadlines(tournament: Tournament) -> list[tuple[Cup, Match, int]]:
    deadlines = []
    for cup_id, match_id in sorted(tournament.tables_in_use.values()):
        cup = tournament.cups[cup_id]
        match = cup.matches[match_id]
        due = match.called_at + SEATING_MS if match.status == "called" else match.deadline
        if due is not None:
            deadlines.append((cup, match, due))
    return deadlines


def next_deadline(tournament: Tournament) -> int | None:
    return min((due for *_, due in _deadlines(tournament)), default=None)


def keep_time(draft: Draft) -> None:
    """Starts games whose seating time is over, and stops timers that ran out or are on a break."""
    for cup, match, due in _deadlines(draft.tournament):
        assert match.table is not None
        passed = due <= draft.context.now
        if match.status == "called":
            if passed:
                _update_table(draft, cup, match, match.table)
        elif passed or cup.on_break:
            _update_table(
                draft,
                cup,
                match,
                replace(_with_timer_stopped(draft, match, match.table), overtime=passed),
            )
