"""A tournament as its watchers see it."""

from typing import Literal

from engine.chance import commitment
from engine.game import TurnTimer
from engine.games import Rules
from engine.ids import CupId, EntryId, MatchId
from engine.public_record import Note, Side
from engine.stream import Listing
from engine.structs import Struct
from engine.tournament.formats.interface import Standing
from engine.tournament.formats.registry import format_of
from engine.tournament.formats.scores import Score, TieBreakName
from engine.tournament.matches import tables
from engine.tournament.people.categories import category_of
from engine.tournament.state import (
    AtDevice,
    Category,
    Claim,
    Cup,
    CupStatus,
    FormatName,
    How,
    Match,
    MatchOutcome,
    MatchStatus,
    NamedCategory,
    Stage,
    Teams,
    Tournament,
    Venue,
)
from engine.tournament.views.awards import Awards, awards
from engine.tournament.views.devices import DeviceView, device_views
from engine.tournament.views.playing_on import PlayingOnView, playing_on_view
from engine.tournament.views.standings import (
    Bye,
    PairingStatus,
    byes,
    pairing_fields,
    ranking_fields,
)

JOIN_CODE_LENGTH = 6


class EntryView(Struct):
    """One that is removed or unapproved has no name and no cups."""

    name: str
    cups: list[CupId]
    left: list[CupId]
    disqualified: list[CupId]
    present: bool


class TableView(Struct):
    number: int
    first: EntryId
    youngest: bool
    timer: TurnTimer | None
    turn: int
    """0 before the start. Odd turns are `first`'s."""
    left: int | None
    deadline: int | None
    overtime: bool
    claims: tuple[Claim, ...]
    mover: EntryId | None
    disputed: bool
    """The claims differ, so a judge must report."""
    with_judge: bool
    can_undo: bool
    late_tap: int | None


class GameView(Struct):
    room: str | None
    first: EntryId
    winner: EntryId | None
    reason: str
    tied: bool
    """A game that a double walkover cut short has no winner either."""
    device: int | None


class MatchView(Struct):
    id: MatchId
    round: int
    stage: Stage
    sides: tuple[Side, Side]
    """A side with no entry waits for match `feeder`, or is empty if that has finished."""
    status: MatchStatus
    attempt: int
    room: str | None
    table: TableView | None
    missing: tuple[EntryId, ...]
    calling: tuple[EntryId, ...]
    paused: bool
    games: list[GameView]
    winner: EntryId | None
    how: How | None
    outcome: MatchOutcome | None
    first: EntryId | None
    """Who moves first, if the pairing says so."""
    device: AtDevice | None


class CupView(Struct):
    id: CupId
    name: str
    rules: Rules
    judged: bool
    waits_for_judge: bool
    ready_seconds: int | None
    venue: Venue
    starts_at: int | None
    on_break: bool
    status: CupStatus
    """A removed cup keeps its index, has no entrants, and is `not_found` to commands."""
    next_round: int | None
    reseeding: bool
    commitment: str
    matches: list[MatchView]
    podium: tuple[EntryId, ...]
    format: FormatName
    standings: list[Standing]
    """Best first: a knockout's finalists, or another format's podium. `scores` has everybody."""
    reseedable_rounds: list[int]
    """Those whose pairs may change. A round robin's numbers are reseeded as round 1."""
    can_tie: bool
    refereed: bool
    asks_age: bool
    played_at: int | None
    """Unix milliseconds at which its latest game ended, if that was stored."""
    playing_on: bool
    category: Category | None
    takes: Category | None
    """`category`, or else what the name says."""
    rounds: int | None
    points_for_win: Literal[1, 2]
    round_count: int | None
    """How many rounds everybody plays; None in a knockout. A later round is a play-off."""
    tie_breaks: tuple[TieBreakName, ...]
    scores: list[Score]
    """In the order of the draw, on the scale of `points_for_win`. A knockout's come at its end."""
    ranks: list[int | None]
    """For each row of `scores`; None is no rank."""
    ties: list[list[EntryId]]
    """While the cup is `tied`: the groups of equals for the podium."""
    can_play_off: bool
    byes: list[Bye]
    pairing: PairingStatus | None
    """`working` while a Swiss round is being paired, or why none was. The judge then ends the cup
    with `set_rounds`, or sends `pair_round`.
    """
    waiting_round: int | None
    """The Swiss round that is paired and has not begun."""
    allowed_rounds: tuple[int, int] | None
    """The fewest and the most that `set_rounds` takes now."""


class JudgeView(Struct):
    name: str
    arrived: bool


class TournamentView(Struct):
    id: str
    name: str
    code: str
    """The join code."""
    created: int
    listed: bool
    entries_open: bool
    approval: bool
    short_names: bool
    tables: dict[str, int]
    """By game, the count of wooden tables alone. It may be 0."""
    announcement: str
    entries: list[EntryView]
    cups: list[CupView]
    judges: dict[str, JudgeView]
    record: list[Note]
    takes_entries: bool
    """Entries are open, and some cup is undrawn."""
    show_groups: bool
    podiums: tuple[NamedCategory, ...]
    teams: Teams
    awards: Awards
    playing_on: PlayingOnView
    distinct_tables: bool
    table_numbers: dict[str, list[int]]
    logo: str | None
    """The digest of the picture, which is fetched over HTTP."""
    devices: list[DeviceView]


class TournamentSummary(Struct):
    id: str
    name: str
    games: list[str]
    entries: int
    status: CupStatus


def entry_view(tournament: Tournament, entry: EntryId) -> EntryView:
    """An entry that awaits approval shows no name and no cups."""
    details = tournament.entries[entry]
    return EntryView(
        name=tournament.shown_name(entry),
        cups=tournament.cups_of(entry) if details.approved else [],
        left=[cup.id for cup in tournament.cups if entry in cup.left],
        disqualified=[cup.id for cup in tournament.cups if entry in cup.disqualified],
        present=details.present,
    )


def _table(cup: Cup, match: Match) -> TableView | None:
    table = match.table
    if table is None:
        return None
    return TableView(
        number=table.shown,
        first=table.first,
        youngest=table.youngest,
        timer=table.timer,
        turn=table.turn,
        left=table.left,
        deadline=match.deadline,
        overtime=table.overtime,
        claims=table.claims,
        mover=tables.mover(cup, match, table),
        disputed=table.disputed,
        with_judge=table.with_judge,
        can_undo=table.before_last_tap is not None,
        late_tap=table.late_tap,
    )


def match_view(tournament: Tournament, cup: Cup, match: Match) -> MatchView:
    def room(attempt: int) -> str:
        return tournament.room(cup.id, match.id, attempt)

    return MatchView(
        id=match.id,
        round=match.round,
        stage=match.stage,
        sides=cup.sides(match),
        status=match.status,
        attempt=match.attempt,
        room=room(match.attempt) if match.in_room else None,
        table=_table(cup, match),
        missing=match.attention.missing,
        calling=match.attention.calling,
        paused=match.attention.paused,
        games=[
            GameView(
                room(g.attempt) if g.online else None, g.first, g.winner, g.reason, g.tied, g.device
            )
            for g in match.games
        ],
        winner=match.winner,
        how=match.how,
        outcome=match.outcome,
        first=cup.first_by_pairing(match),
        device=match.device,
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
        matches=[match_view(tournament, cup, match) for match in cup.all_matches()],
        podium=cup.podium,
        format=cup.setup.format,
        standings=format_of(cup).standings(cup),
        reseedable_rounds=format_of(cup).reseedable_rounds(cup),
        can_tie=cup.game.can_tie,
        refereed=cup.game.refereed,
        asks_age=cup.game.youngest_starts,
        played_at=cup.played_at,
        playing_on=cup.setup.playing_on,
        category=cup.setup.category,
        takes=category_of(tournament, cup.setup),
        rounds=cup.setup.rounds,
        points_for_win=cup.setup.points_for_win,
        round_count=format_of(cup).round_count(cup) or None,
        tie_breaks=format_of(cup).tie_breaks,
        byes=byes(cup),
        **ranking_fields(cup),
        **pairing_fields(cup),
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
        entries=[entry_view(tournament, entry) for entry in tournament.entry_ids()],
        cups=[cup_view(tournament, cup) for cup in tournament.cups],
        judges={
            game: JudgeView(judge.name, judge.person is not None)
            for game, judge in tournament.judges.items()
        },
        record=[tournament.notes[n] for n in range(len(tournament.notes))],
        takes_entries=tournament.takes_entries,
        show_groups=settings.show_groups,
        podiums=settings.podiums,
        teams=settings.teams,
        awards=awards(tournament),
        playing_on=playing_on_view(tournament),
        distinct_tables=settings.distinct_tables,
        table_numbers={game: list(tournament.table_numbers(game)) for game in tournament.games},
        logo=tournament.logo.digest if tournament.logo else None,
        devices=device_views(tournament),
    )


def listing(tournament: Tournament) -> Listing | None:
    if tournament.deleted:
        return None
    settings = tournament.settings
    statuses = {cup.status for cup in tournament.active_cups}
    status: CupStatus = "finished" if statuses == {"finished"} else "running"
    if tournament.takes_entries or statuses == {"entries"}:
        status = "entries"
    games = tournament.games
    summary = TournamentSummary(
        tournament.id, settings.name, games, len(tournament.entry_by_card), status
    )
    return Listing("tournaments" if settings.listed else "unlisted", summary)
