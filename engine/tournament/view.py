"""A tournament as its watchers see it, and the parts of that view that an event changes."""

from collections.abc import Sequence

from engine.chance import commitment
from engine.games import Rules
from engine.record import Record
from engine.stream import Actor, Card, Change, Path
from engine.tournament import events as e
from engine.tournament.decide import games_judged
from engine.tournament.public_record import Note, Side
from engine.tournament.reseed import side
from engine.tournament.state import Cup, CupStatus, How, Match, MatchStatus, Stage, Tournament


class EntryView(Record):
    name: str
    cups: list[int]
    left: list[int]


class GameView(Record):
    room: str
    first: int
    winner: int | None
    reason: str


class MatchView(Record):
    id: int
    round: int
    stage: Stage
    sides: list[Side]
    status: MatchStatus
    room: str | None
    missing: tuple[int, ...]
    games: list[GameView]
    winner: int | None
    how: How | None


class CupView(Record):
    id: int
    name: str
    rules: Rules
    judged: bool
    waits_for_judge: bool
    ready_seconds: int | None
    status: CupStatus
    next_round: int | None
    reseeding: bool
    commitment: str
    matches: list[MatchView]
    podium: tuple[int, ...]


class JudgeView(Record):
    name: str
    arrived: bool


class TournamentView(Record):
    id: str
    name: str
    listed: bool
    entries: list[EntryView]
    cups: list[CupView]
    judges: dict[str, JudgeView]
    record: list[Note]


class You(Record):
    entry: int | None
    room: str | None
    judges: list[str]
    invitations: dict[str, str]


class TournamentCard(Record):
    id: str
    name: str
    games: list[str]
    entries: int
    status: CupStatus


def _entry(tournament: Tournament, entry: int) -> EntryView:
    return EntryView(
        tournament.entries[entry].name,
        [cup.id for cup in tournament.cups if entry in cup.entrants],
        [cup.id for cup in tournament.cups if entry in cup.left],
    )


def _match(tournament: Tournament, cup: Cup, match: Match) -> MatchView:
    def room(attempt: int) -> str:
        return tournament.room(cup.id, match.id, attempt)

    return MatchView(
        id=match.id,
        round=match.round,
        stage=match.stage,
        sides=[side(cup, place) for place in match.places],
        status=match.status,
        room=room(match.attempt) if match.live else None,
        missing=match.missing,
        games=[GameView(room(g.attempt), g.first, g.winner, g.reason) for g in match.games],
        winner=match.winner,
        how=match.how,
    )


def _cup(tournament: Tournament, cup: Cup) -> CupView:
    return CupView(
        id=cup.id,
        name=cup.setup.name,
        rules=cup.setup.rules,
        judged=cup.setup.judged,
        waits_for_judge=cup.waits_for_judge,
        ready_seconds=cup.setup.ready_seconds,
        status=cup.status,
        next_round=cup.next_round,
        reseeding=cup.reseed is not None,
        commitment=commitment(cup.seed),
        matches=[_match(tournament, cup, cup.matches[n]) for n in range(len(cup.matches))],
        podium=cup.podium,
    )


def view(tournament: Tournament) -> TournamentView:
    return TournamentView(
        id=tournament.id,
        name=tournament.name,
        listed=tournament.listed,
        entries=[_entry(tournament, entry) for entry in range(len(tournament.entries))],
        cups=[_cup(tournament, cup) for cup in tournament.cups],
        judges={
            game: JudgeView(judge.name, judge.person is not None)
            for game, judge in tournament.judges.items()
        },
        record=[tournament.notes[n] for n in range(len(tournament.notes))],
    )


def changes(tournament: Tournament, events: Sequence[e.Event]) -> list[Change]:
    """Frequent events send their own rows; the rare ones send their cup, or everything."""
    changed: dict[Path, object] = {}
    whole_cups: set[int] = set()
    note = len(tournament.notes) - sum(isinstance(event, e.Noted) for event in events)
    for event in events:
        match event:
            case e.Registered() | e.Entered() | e.Left():
                changed["entries", event.entry] = _entry(tournament, event.entry)
            case e.Noted():
                changed["record", note] = event.note
                note += 1
            case e.MatchEvent():
                changed.update(_match_changes(tournament, tournament.cups[event.cup], event.match))
            case e.CupEvent():
                whole_cups.add(event.cup)
            case _:
                return [((), view(tournament))]
    rows = [
        (path, row)
        for path, row in changed.items()
        if path[0] != "cups" or path[1] not in whole_cups
    ]
    return rows + [(("cups", cup), _cup(tournament, tournament.cups[cup])) for cup in whole_cups]


def _match_changes(tournament: Tournament, cup: Cup, match_id: int) -> list[Change]:
    match = cup.matches[match_id]
    fed: tuple[int, ...] = ()
    if match.status == "finished" and match.feeds is not None:
        fed = cup.places[match.feeds].matches
    rows: list[Change] = [
        (("cups", cup.id, "matches", n), _match(tournament, cup, cup.matches[n]))
        for n in (match_id, *fed)
    ]
    return [*rows, (("cups", cup.id, "next_round"), cup.next_round)]


def you(tournament: Tournament, actor: Actor) -> You:
    entry = tournament.entry_of.get(actor.person)
    room = None
    if entry is not None and entry in tournament.busy:
        cup, match = tournament.busy[entry]
        room = tournament.room(cup, match, tournament.cups[cup].matches[match].attempt)
    codes = {game: judge.code for game, judge in tournament.judges.items() if actor.organiser}
    return You(entry, room, games_judged(tournament, actor), codes)


def card(tournament: Tournament) -> Card:
    statuses = {cup.status for cup in tournament.cups}
    status: CupStatus = (
        "entries"
        if "entries" in statuses
        else "finished"
        if statuses == {"finished"}
        else "running"
    )
    games = list(dict.fromkeys(cup.game for cup in tournament.cups))
    face = TournamentCard(tournament.id, tournament.name, games, len(tournament.entries), status)
    return Card("tournaments" if tournament.listed else "unlisted", face)
