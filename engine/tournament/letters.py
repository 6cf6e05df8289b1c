"""What a tournament tells its rooms."""

from collections.abc import Iterable

from engine.room.commands import Brief, Cancel, Close, Open
from engine.room.state import Official, Origin, Player, Setup
from engine.stream import Letter
from engine.tournament import events as e
from engine.tournament.matches import seating
from engine.tournament.matches.results import TIES_BEFORE_DECIDER
from engine.tournament.rulings.reseed import is_being_cancelled
from engine.tournament.state import Cup, Tournament


def letters(tournament: Tournament, event: e.Event) -> list[Letter]:
    def room(cup: int, match: int) -> str:
        return tournament.room(cup, match, tournament.cups[cup].matches[match].attempt)

    def live_rooms() -> list[str]:
        called = {room(*where) for where in tournament.busy.values()}
        return [each for each in called if each in tournament.rooms]

    match event:
        case e.Called(cup, match, None, _, youngest):
            opened = _open(tournament, tournament.cups[cup], match, youngest)
            return [Letter(room(cup, match), opened)]
        case e.Decided(cup, match, winner, closes_room=True):
            return [Letter(room(cup, match), Close(winner))]
        case e.CallCancelled(cup, match, True) | e.Voided(cup, match, True):
            return [Letter(room(cup, match), Close(None))]
        case e.ReseedAsked(cup):
            frozen = sorted(tournament.cups[cup].frozen)
            called = (match for match in frozen if is_being_cancelled(tournament.cups[cup], match))
            return [Letter(room(cup, match), Cancel()) for match in called]
        case e.BreakSet():
            return _briefs(tournament, live_rooms())
        # Finished rooms too: they show names, and hold exchanges that only the judge may read.
        case (
            e.JudgeInvited()
            | e.JudgeArrived()
            | e.JudgeDismissed()
            | e.Configured(concerns_rooms=True)
        ):
            return _briefs(tournament, tournament.rooms)
        case e.Registered(entry, concerns_rooms=True):
            theirs = (each for each, (_, pair) in tournament.rooms.items() if entry in pair)
            return _briefs(tournament, theirs)
    return []


def _player(tournament: Tournament, entry: int) -> Player:
    return Player(tournament.entries[entry].person, tournament.shown_name(entry), entry)


def _judge(tournament: Tournament, cup: Cup) -> Official | None:
    judge = tournament.judges.get(cup.game)
    return Official(judge.person, judge.name) if judge and judge.person else None


def _briefs(tournament: Tournament, rooms: Iterable[str]) -> list[Letter]:
    briefs, settings = [], tournament.settings
    for room in sorted(rooms):
        cup_id, pair = tournament.rooms[room]
        cup, players = tournament.cups[cup_id], tuple(_player(tournament, n) for n in pair)
        brief = Brief(
            players, _judge(tournament, cup), cup.on_break, settings.listed, settings.name
        )
        briefs.append(Letter(room, brief))
    return briefs


def _open(tournament: Tournament, cup: Cup, match_id: int, youngest: int | None) -> Open:
    match = cup.matches[match_id]
    entries = sorted(cup.players(match), key=lambda entry: entry != youngest)
    colours_swap = len(match.games) == 1
    if colours_swap:
        entries.sort(key=lambda entry: entry == match.games[0].first)
    patience = 2 if seating.needs_more_time(tournament, cup, match) else 1
    title = tournament.settings.name
    setup = Setup(
        rules=seating.rules_for(tournament, cup, match),
        ready_seconds=cup.setup.ready_seconds and patience * cup.setup.ready_seconds,
        listed=tournament.settings.listed,
        origin=Origin(tournament.id, title, cup.id, match.id, match.attempt, cup.setup.judged),
        by_lot=not colours_swap and youngest is None,
        youngest_first=youngest is not None,
        deciding=len(match.games) >= TIES_BEFORE_DECIDER,
    )
    players = (_player(tournament, entries[0]), _player(tournament, entries[1]))
    return Open(setup, players, _judge(tournament, cup))
