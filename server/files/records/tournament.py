"""A tournament's record, which anyone may have: each cup's lots, results, rulings and games."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, get_args

from msgspec.structs import replace

from engine.chance import commitment
from engine.games import Rules
from engine.ids import CupId, EntryId, MatchId, PlaceId
from engine.public_record import Note, Side
from engine.structs import Number, Struct, Tagged
from engine.tournament import events as e
from engine.tournament.apply import apply
from engine.tournament.formats.registry import format_of
from engine.tournament.state import (
    Cup,
    FormatName,
    GameResult,
    How,
    MatchOutcome,
    NoPairing,
    Source,
    Stage,
    Tournament,
)
from server.files.records.game import GameRecord

# A step is named after its event, and lists those of its fields that may be published.


class Noted(Tagged):
    note: Note


class Drawn(Tagged):
    layout: tuple[tuple[EntryId, ...], ...]


class ReseedAsked(Tagged):
    round: Number
    places: tuple[PlaceId, ...]
    by_hand: bool


class Reseeded(Tagged):
    moves: tuple[tuple[PlaceId, PlaceId], ...]


class EnteredLate(Tagged):
    entry: EntryId
    place: PlaceId | None


class Called(Tagged, omit_defaults=True):
    match: MatchId
    players: tuple[EntryId, ...]
    room: str | None
    by_lot: bool = False
    """At a table: whether the draw's seed gives the first mover."""
    device: int | None = None
    """The table on whose shared device the room is played."""


class CallCancelled(Tagged):
    match: MatchId


class GameStarted(Tagged):
    match: MatchId
    first: EntryId


class TableBegun(Tagged):
    """Somebody has done something at the table, so a walkover now ends a game."""

    match: MatchId


class GameEnded(Tagged):
    match: MatchId
    winner: EntryId | None
    reason: str


class Decided(Tagged):
    match: MatchId
    winner: EntryId | None
    how: How


class Voided(Tagged):
    match: MatchId


class Left(Tagged):
    entry: EntryId
    disqualified: bool


class Reinstated(Tagged):
    entry: EntryId


class Reopened(Tagged):
    last_round: int


class Rewound(Tagged):
    members: tuple[e.Membership, ...]
    places_kept: Number
    matches_kept: Number
    rounds_moved: int
    open_round: int | None
    places: tuple[e.NewPlace, ...]
    matches: tuple[e.NewMatch, ...]
    new_sources: tuple[tuple[PlaceId, Source], ...]


class ResultRestored(Tagged):
    match: MatchId
    games: tuple[GameResult, ...]
    outcome: MatchOutcome | None


class FinalReplayed(Tagged, omit_defaults=True):
    matches: tuple[e.NewMatch, ...] = ()
    """Of a play-off. A knockout's are those of its final."""


class RoundPaired(Tagged):
    round: Number
    pairs: tuple[tuple[EntryId, EntryId], ...]
    bye: EntryId | None


class RoundDropped(Tagged):
    round: Number
    rematches: bool


class PairingStopped(Tagged):
    why: NoPairing


class RoundsSet(Tagged):
    rounds: Number


class JoinedLate(Tagged):
    entry: EntryId


class SatOut(Tagged):
    entry: EntryId
    round: Number
    out: bool


class LotsKept(Tagged):
    orders: tuple[tuple[EntryId, ...], ...]


class CupEnded(Tagged):
    podium: tuple[EntryId, ...]


Step = (
    Noted
    | Drawn
    | ReseedAsked
    | Reseeded
    | EnteredLate
    | Called
    | CallCancelled
    | GameStarted
    | TableBegun
    | GameEnded
    | Decided
    | Voided
    | Left
    | Reinstated
    | Reopened
    | Rewound
    | ResultRestored
    | FinalReplayed
    | CupEnded
    | RoundPaired
    | RoundDropped
    | PairingStopped
    | RoundsSet
    | JoinedLate
    | SatOut
    | LotsKept
)
_STEPS: dict[str, type[Step]] = {step.__name__: step for step in get_args(Step)}


class MatchRecord(Struct):
    id: MatchId
    round: int
    stage: Stage
    sides: tuple[Side, Side]
    winner: EntryId | None
    how: How | None


class StandingRecord(Struct):
    entry: EntryId
    rank: int | None
    points: float
    tie_breaks: tuple[float, ...]


class CupRecord(Struct):
    id: CupId
    name: str
    rules: Rules
    commitment: str
    """For its next lot."""
    podium: tuple[EntryId, ...]
    matches: tuple[MatchRecord, ...]
    log: tuple[Step, ...]
    format: FormatName = "knockout"
    points_for_win: Literal[1, 2] = 1
    standings: tuple[StandingRecord, ...] | None = None
    """Best first. None only in a knockout's record from release 0.1."""


class TournamentRecord(Struct):
    id: str
    name: str
    entries: tuple[str, ...]
    cups: tuple[CupRecord, ...]
    games: tuple[GameRecord, ...] = ()


def tournament_record(events: Iterable[e.Event]) -> TournamentRecord:
    tournament: Tournament | None = None
    logs: dict[CupId, list[Step]] = defaultdict(list)
    for event in events:
        if tournament is not None and (cup := _cup_of(event)) is not None:
            logs[cup] += steps_of(tournament, tournament.cups[cup], event)
        tournament = apply(tournament, event)
    assert tournament is not None
    cups = tuple(
        CupRecord(
            cup.id,
            cup.setup.name,
            cup.setup.rules,
            commitment(cup.seed),
            cup.podium,
            match_records(cup),
            tuple(logs[cup.id]),
            cup.setup.format,
            cup.setup.points_for_win,
            standing_records(cup),
        )
        for cup in tournament.cups
    )
    names = tuple(map(tournament.shown_name, tournament.entry_ids()))
    return TournamentRecord(tournament.id, tournament.settings.name, names, cups)


def match_records(cup: Cup) -> tuple[MatchRecord, ...]:
    return tuple(
        MatchRecord(
            match.id,
            match.round,
            match.stage,
            cup.sides(match),
            match.winner,
            match.how,
        )
        for match in cup.all_matches()
    )


def standing_records(cup: Cup) -> tuple[StandingRecord, ...]:
    ranking = format_of(cup).ranking(cup)
    return tuple(
        StandingRecord(score.entry, rank, score.points, score.tie_breaks)
        for rank, score in ranking.best_first()
    )


def steps_of(tournament: Tournament, cup: Cup, event: e.Event) -> list[Step]:
    """The public form of an event, if it has one, given the state before it."""
    match event:
        case e.Noted(note):
            return [Noted(replace(note, signature=replace(note.signature, note="")))]
        case e.Left() if cup.status == "entries":
            return []
        case e.FinalReplayed() if cup.setup.format == "knockout":
            return [FinalReplayed()]
        case e.ReseedAsked(_, reseed):
            return [ReseedAsked(reseed.round, reseed.places, reseed.by_hand)]
        case e.Called(_, match, table):
            called = cup.matches[match]
            room = None if table else tournament.room(cup.id, match, called.attempt + 1)
            device = event.device.table if event.device else None
            by_lot = bool(table and table.by_lot)
            return [Called(match, tuple(cup.players(called)), room, by_lot, device)]
        case e.TableChanged(_, match, table):
            before = cup.matches[match].table
            begins = table.begun and not (before and before.begun)
            return [TableBegun(match)] if begins else []
    step = _STEPS.get(type(event).__name__)
    if step is None:
        return []
    return [step(*(getattr(event, field) for field in step.__struct_fields__))]


def _cup_of(event: e.Event) -> CupId | None:
    if isinstance(event, e.Noted):
        return event.note.cup
    return event.cup if isinstance(event, e.CupEvent) else None
