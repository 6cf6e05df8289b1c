"""Matches on wooden boards: free tables, reported results, and the referee's turn timer."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.chance import Chance
from engine.games import Rules, plays_online
from engine.public_record import Note
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.results import end_game
from engine.tournament.roles import as_judge, games_judged
from engine.tournament.state import SEATING_MS, Claim, Cup, Entry, Match, Table, Tournament, Venue

UNBEGUN = 0
"""A table's turn until the game starts. Odd turns are the first player's."""


def _records(tournament: Tournament, cup: Cup, match: Match) -> list[Entry]:
    return [tournament.entries[entry] for entry in cup.players(match)]


def needs_more_time(tournament: Tournament, cup: Cup, match: Match) -> bool:
    return any(entry.marks.more_time for entry in _records(tournament, cup, match))


def rules_for(tournament: Tournament, cup: Cup, match: Match) -> Rules:
    rules = cup.setup.rules
    return cup.rulebook.relaxed(rules) if needs_more_time(tournament, cup, match) else rules


def venue_of(draft: Draft, cup: Cup, match: Match) -> Venue:
    marks = [entry.marks for entry in _records(draft.tournament, cup, match)]
    remote, no_phone = any(m.remote for m in marks), any(m.no_phone for m in marks)
    if not plays_online(cup.setup.rules, draft.context):
        return "table"
    if match.venue or remote == no_phone:
        return match.venue or cup.venue
    return "online" if remote else "table"


def _suitable(tournament: Tournament, cup: Cup, match: Match) -> Sequence[int]:
    count = tournament.table_count(cup.game)
    tied = (entry.marks.table for entry in _records(tournament, cup, match))
    return [number for number in tied if number and number <= count] or range(1, count + 1)


def lay_table(draft: Draft, cup: Cup, match: Match) -> Table | None:
    """None if no table that suits the match is free."""
    tournament = draft.tournament
    suitable = _suitable(tournament, cup, match)
    number = next((n for n in suitable if (cup.game, n) not in tournament.tables_in_use), None)
    if number is None:
        return None
    timer = cup.rulebook.table_timer(rules_for(tournament, cup, match))
    return Table(number, *_first_player(draft, cup, match), timer)


def _first_player(draft: Draft, cup: Cup, match: Match) -> tuple[int, bool]:
    players = cup.players(match)
    if match.games:
        return next(entry for entry in players if entry != match.games[-1].first), False
    if (younger := youngest(draft, cup, match)) is not None:
        return younger, True
    return Chance(draft.context.fresh_seed(), "").shuffled(players)[0], False


def youngest(draft: Draft, cup: Cup, match: Match) -> int | None:
    """Who starts, if the game goes by age and the ages are known to differ."""
    if not cup.rulebook.youngest_starts:
        return None
    players = cup.players(match)
    a, b = map(draft.entry, players)
    if a.born and b.born:
        return None if a.born == b.born else players[a.born < b.born]
    age_a, age_b = a.age_at(draft.context.wall), b.age_at(draft.context.wall)
    return None if age_a is None or age_b is None or age_a == age_b else players[age_a > age_b]


def _at_table(
    draft: Draft, command: c.ReportResult | c.Referee
) -> tuple[Cup, Match, Table, int | None]:
    """The last is the sender's entry, or None for the judge and a referee's phone."""
    tournament, actor = draft.tournament, draft.context.actor
    cup, match = draft.cup(command.cup), draft.match(command.cup, command.match)
    own = tournament.entry_of.get(actor.person)
    playing = own in cup.players(match)
    refereeing = isinstance(command, c.Referee) and cup.rulebook.refereed and not playing
    official = (refereeing and actor.person in tournament.referees) or cup.game in games_judged(
        tournament, actor
    )
    if not (official or playing):
        raise Refusal("forbidden", "only its players and officials act at a table")
    if match.status == "finished":
        raise Refusal("already_decided", "the match has a result")
    if match.table is None or match.attempt != command.attempt:
        raise Refusal("stale", "that game is not at a table now")
    return cup, match, match.table, None if official else own


def _put(draft: Draft, cup: Cup, match: Match, table: Table) -> None:
    if match.status == "called":
        draft.emit(e.GameStarted(cup.id, match.id, table.first))
    draft.emit(e.TableChanged(cup.id, match.id, table, draft.context.now))


def _stopped(draft: Draft, match: Match, table: Table) -> Table:
    if match.deadline is None:
        return table
    return replace(table, left=max(0, match.deadline - draft.context.now), running=False)


def report(draft: Draft, command: c.ReportResult) -> None:
    cup, match, table, by = _at_table(draft, command)
    winner = command.winner
    if winner not in cup.players(match) and not (winner is None and cup.rulebook.can_tie):
        raise Refusal("not_found", "the winner must be one of the match's players")
    if by is None and len({claim.winner for claim in table.claims}) > 1:
        winners = () if winner is None else (winner,)
        signature = as_judge(draft, cup.id, command)
        draft.note(Note("dispute", cup.id, signature, match=match.id, entries=winners))
    _claim(draft, cup, match, by, winner, "reported")


def _claim(
    draft: Draft, cup: Cup, match: Match, by: int | None, winner: int | None, reason: str
) -> None:
    """An official's word stands alone; a player's needs the other's."""
    assert match.table is not None
    table = _stopped(draft, match, match.table)
    if by is not None:
        table = replace(table, claims=(*(x for x in table.claims if x.by != by), Claim(by, winner)))
    _put(draft, cup, match, table)
    if by is None or [claim.winner for claim in table.claims] == [winner, winner]:
        end_game(draft, cup.id, match.id, winner, reason)


def referee(draft: Draft, command: c.Referee) -> None:
    cup, match, table, by = _at_table(draft, command)
    if command.turn != table.turn:
        raise Refusal("stale", f"the table is at turn {table.turn}")
    if command.action != "start" and not cup.rulebook.refereed:
        raise Refusal("not_offered_here", "no phone referees this game")
    if command.action != "start" and table.turn == UNBEGUN:
        raise Refusal("not_playing", "the game has not started")
    if command.action == "fell":
        first, second = sorted(cup.players(match), key=lambda entry: entry != table.first)
        loser, winner = (first, second) if table.turn % 2 else (second, first)
        _claim(draft, cup, match, None if by == loser else by, winner, "fell")
        return
    if command.action == "stop":
        _put(draft, cup, match, _stopped(draft, match, table))
        return
    if cup.on_break:
        raise Refusal("paused", "the cup is on a break")
    if by is not None and any(claim.by != by for claim in table.claims):
        raise Refusal("result_reported", "the other player has reported a result")
    if table.overtime and by is not None:
        raise Refusal("too_late", "time ran out, so the judge decides")
    turn = table.turn + (command.action == "next" or table.turn == UNBEGUN)
    left = _stopped(draft, match, table).left
    if turn != table.turn or table.overtime:
        left = table.timer.allowed if table.timer else None
    changed = replace(table, turn=turn, left=left, running=True, overtime=False, claims=())
    _put(draft, cup, match, changed)


def _timed(tournament: Tournament) -> list[tuple[Cup, Match, int]]:
    timed = []
    for cup_id, match_id in sorted(tournament.tables_in_use.values()):
        cup = tournament.cups[cup_id]
        match = cup.matches[match_id]
        due = match.called_at + SEATING_MS if match.status == "called" else match.deadline
        if due is not None:
            timed.append((cup, match, due))
    return timed


def next_deadline(tournament: Tournament) -> int | None:
    return min((due for *_, due in _timed(tournament)), default=None)


def keep_time(draft: Draft) -> None:
    """Start the seated; stop the timers that have run out, and those of a cup on a break."""
    for cup, match, due in _timed(draft.tournament):
        assert match.table is not None
        passed = due <= draft.context.now
        if match.status == "called":
            if passed:
                _put(draft, cup, match, match.table)
        elif passed or cup.on_break:
            _put(draft, cup, match, replace(_stopped(draft, match, match.table), overtime=passed))


def suits(draft: Draft, cup: Cup, match: Match) -> bool:
    """Whether a call is still to the right place, and neither player is on a break."""
    tournament = draft.tournament
    marks = [entry.marks for entry in _records(tournament, cup, match)]
    if any(each.on_break for each in marks):
        return False
    if match.table is None:
        return venue_of(draft, cup, match) == "online"
    suitable = _suitable(tournament, cup, match)
    return venue_of(draft, cup, match) == "table" and match.table.number in suitable
