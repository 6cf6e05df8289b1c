"""A tournament as its watchers see it."""

from engine.chance import commitment
from engine.game import TurnTimer
from engine.games import Rules
from engine.public_record import Note, Side
from engine.stream import Actor, Listing
from engine.structs import Pair, Struct
from engine.tournament.people.roles import games_judged
from engine.tournament.rulings.reseed import side
from engine.tournament.state import (
    Claim,
    Cup,
    CupStatus,
    How,
    Match,
    MatchStatus,
    Stage,
    Tournament,
    Venue,
)

JOIN_CODE_LENGTH = 6


class EntryView(Struct):
    name: str
    cups: list[int]
    left: list[int]
    disqualified: list[int]
    present: bool


class TableView(Struct):
    number: int
    first: int
    youngest: bool
    timer: TurnTimer | None
    turn: int
    left: int | None
    deadline: int | None
    overtime: bool
    claims: tuple[Claim, ...]


class GameView(Struct):
    room: str | None
    first: int
    winner: int | None
    reason: str


class MatchView(Struct):
    id: int
    round: int
    stage: Stage
    sides: Pair[Side]
    status: MatchStatus
    attempt: int
    room: str | None
    table: TableView | None
    missing: tuple[int, ...]
    calling: tuple[int, ...]
    paused: bool
    games: list[GameView]
    winner: int | None
    how: How | None


class CupView(Struct):
    id: int
    name: str
    rules: Rules
    judged: bool
    waits_for_judge: bool
    ready_seconds: int | None
    venue: Venue
    starts_at: int | None
    on_break: bool
    status: CupStatus
    next_round: int | None
    reseeding: bool
    commitment: str
    matches: list[MatchView]
    podium: tuple[int, ...]


class JudgeView(Struct):
    name: str
    arrived: bool


class TournamentView(Struct):
    id: str
    name: str
    code: str
    created: int
    listed: bool
    entries_open: bool
    approval: bool
    short_names: bool
    tables: dict[str, int]
    announcement: str
    entries: list[EntryView]
    cups: list[CupView]
    judges: dict[str, JudgeView]
    record: list[Note]


class Own(Struct):
    name: str
    cups: list[int]
    approved: bool
    present: bool
    has_age: bool
    on_break: bool


class You(Struct):
    entry: int | None
    own: Own | None
    referee: bool
    revision: int | None
    """For a judge: when it changes, ask for the desk again."""
    room: str | None
    judges: list[str]
    invitations: dict[str, str]


class TournamentSummary(Struct):
    id: str
    name: str
    games: list[str]
    entries: int
    status: CupStatus


def entry_view(tournament: Tournament, entry: int) -> EntryView:
    """Nothing shows of an entry that awaits approval."""
    record = tournament.entries[entry]
    return EntryView(
        name=tournament.shown_name(entry),
        cups=tournament.cups_of(entry) if record.approved else [],
        left=[cup.id for cup in tournament.cups if entry in cup.left],
        disqualified=[cup.id for cup in tournament.cups if entry in cup.disqualified],
        present=record.present,
    )


def _table(match: Match) -> TableView | None:
    table = match.table
    if table is None:
        return None
    return TableView(
        number=table.number,
        first=table.first,
        youngest=table.youngest,
        timer=table.timer,
        turn=table.turn,
        left=table.left,
        deadline=match.deadline,
        overtime=table.overtime,
        claims=table.claims,
    )


def match_view(tournament: Tournament, cup: Cup, match: Match) -> MatchView:
    def room(attempt: int) -> str:
        return tournament.room(cup.id, match.id, attempt)

    return MatchView(
        id=match.id,
        round=match.round,
        stage=match.stage,
        sides=[side(cup, place) for place in match.places],
        status=match.status,
        attempt=match.attempt,
        room=room(match.attempt) if match.in_room else None,
        table=_table(match),
        missing=match.attention.missing,
        calling=match.attention.calling,
        paused=match.attention.paused,
        games=[
            GameView(room(g.attempt) if g.online else None, g.first, g.winner, g.reason)
            for g in match.games
        ],
        winner=match.winner,
        how=match.how,
    )


def cup_view(tournament: Tournament, cup: Cup) -> CupView:
    return CupView(
        id=cup.id,
        name=cup.setup.name,
        rules=cup.setup.rules,
        judged=cup.setup.judged,
        waits_for_judge=cup.waits_for_judge,
        ready_seconds=cup.setup.ready_seconds,
        venue=cup.venue,
        starts_at=cup.setup.starts_at,
        on_break=cup.on_break,
        status=cup.status,
        next_round=cup.next_round,
        reseeding=cup.reseed is not None,
        commitment=commitment(cup.seed),
        matches=[match_view(tournament, cup, cup.matches[n]) for n in range(len(cup.matches))],
        podium=cup.podium,
    )


def view(tournament: Tournament) -> TournamentView:
    settings = tournament.settings
    return TournamentView(
        id=tournament.id,
        name=settings.name,
        code=tournament.id.removeprefix("t-")[:JOIN_CODE_LENGTH].upper(),
        created=tournament.created,
        listed=settings.listed,
        entries_open=settings.entries_open,
        approval=settings.approval,
        short_names=settings.short_names,
        tables={game: tournament.table_count(game) for game in tournament.games},
        announcement=tournament.announcement,
        entries=[entry_view(tournament, entry) for entry in range(len(tournament.entries))],
        cups=[cup_view(tournament, cup) for cup in tournament.cups],
        judges={
            game: JudgeView(judge.name, judge.person is not None)
            for game, judge in tournament.judges.items()
        },
        record=[tournament.notes[n] for n in range(len(tournament.notes))],
    )


def you(tournament: Tournament, actor: Actor) -> You:
    entry, games = tournament.entry_of.get(actor.person), games_judged(tournament, actor)
    own = room = None
    if entry is not None:
        record = tournament.entries[entry]
        has_age = record.age is not None or record.born is not None
        cups = tournament.cups_of(entry)
        own = Own(
            record.name, cups, record.approved, record.present, has_age, record.marks.on_break
        )
        if where := tournament.busy.get(entry):
            match = tournament.cups[where[0]].matches[where[1]]
            room = tournament.room(*where, match.attempt) if match.in_room else None
    return You(
        entry=entry,
        own=own,
        referee=actor.person in tournament.referees,
        revision=tournament.revision if games else None,
        room=room,
        judges=games,
        invitations={game: j.code for game, j in tournament.judges.items() if actor.organiser},
    )


def listing(tournament: Tournament) -> Listing | None:
    if tournament.deleted:
        return None
    settings = tournament.settings
    statuses = {cup.status for cup in tournament.held_cups}
    status: CupStatus = "finished" if statuses == {"finished"} else "running"
    if "entries" in statuses and (settings.entries_open or statuses == {"entries"}):
        status = "entries"
    games = tournament.games
    summary = TournamentSummary(tournament.id, settings.name, games, len(tournament.cards), status)
    return Listing("tournaments" if settings.listed else "unlisted", summary)
