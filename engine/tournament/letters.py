"""What a tournament tells its rooms."""

from engine.room.commands import Cancel, Close, Open
from engine.room.state import Origin, Player, Setup
from engine.stream import Letter
from engine.tournament import events as e
from engine.tournament.reseed import is_being_cancelled
from engine.tournament.results import TIES_BEFORE_DECIDER
from engine.tournament.state import Cup, Match, Tournament


def letters(tournament: Tournament, event: e.Event) -> list[Letter]:
    if not isinstance(event, e.Called | e.Decided | e.ReseedAsked):
        return []
    cup = tournament.cups[event.cup]

    def room(match: int) -> str:
        return tournament.room(cup.id, match, cup.matches[match].attempt)

    match event:
        case e.Called():
            return [Letter(room(event.match), _open(tournament, cup, cup.matches[event.match]))]
        case e.Decided():
            return [Letter(room(event.match), Close(event.winner))] if event.closes_room else []
        case e.ReseedAsked():
            called = (match for match in sorted(cup.frozen) if is_being_cancelled(cup, match))
            return [Letter(room(match), Cancel()) for match in called]


def _open(tournament: Tournament, cup: Cup, match: Match) -> Open:
    entries = cup.players(match)
    colours_swap = len(match.games) == 1
    if colours_swap:
        entries.sort(key=lambda entry: entry == match.games[0].first)
    a, b = (Player(tournament.entries[n].person, tournament.entries[n].name, n) for n in entries)
    setup = Setup(
        rules=cup.setup.rules,
        ready_seconds=cup.setup.ready_seconds,
        listed=tournament.listed,
        origin=Origin(
            tournament.id, tournament.name, cup.id, match.id, match.attempt, cup.setup.judged
        ),
        by_lot=not colours_swap,
        deciding=len(match.games) >= TIES_BEFORE_DECIDER,
    )
    return Open(setup, (a, b))
