"""The letters that a tournament's events send to its rooms."""

from collections.abc import Iterable

from engine.ids import EntryId, MatchId
from engine.room.commands import Brief, Cancel, Close, Open, Void
from engine.room.state import Official, Origin, Player, Setup
from engine.stream import Letter
from engine.tournament import events as e
from engine.tournament.matches import seating
from engine.tournament.matches.series import Series
from engine.tournament.state import AtDevice, Cup, ExtraGame, Tournament

EXTRA_READY_SECONDS = 90


def letters(tournament: Tournament, event: e.Event) -> list[Letter]:
    room = tournament.latest_room

    def live_rooms() -> list[str]:
        called = {room(*where) for where in tournament.called_to.values()}
        return [each for each in called if each in tournament.rooms]

    match event:
        case e.Called(cup, match, None, _, youngest):
            opened = _open(tournament, tournament.cups[cup], match, youngest)
            return [Letter(room(cup, match), opened)]
        case e.Decided(cup, match, winner, closes_room=True):
            return [Letter(room(cup, match), Void() if winner is None else Close(winner))]
        case e.CallCancelled(cup, match, True) | e.Voided(cup, match, True):
            return [Letter(room(cup, match), Void())]
        case e.ReseedAsked(cup):
            frozen = map(
                tournament.cups[cup].matches.__getitem__, sorted(tournament.cups[cup].frozen)
            )
            return [Letter(room(cup, m.id), Cancel()) for m in frozen if m.awaits_first_game]
        case e.ExtraGameBegun(game, youngest) if game.table is None:
            opened = _open_extra(tournament, game, youngest)
            return [Letter(tournament.extra_room(game.number), opened)]
        case e.ExtraGameEnded(number, closes_room=True):
            return [Letter(tournament.extra_room(number), Void())]
        case e.MovedToDevice(cup, match):
            return _briefs(tournament, [room(cup, match)])
        case e.DeviceSet(table) if where := tournament.devices_in_use.get(table):
            return _briefs(tournament, [room(*where)])
        case e.BreakSet():
            return _briefs(tournament, live_rooms())
        # Finished rooms too, as they show names and hold messages that only the judge may read.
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


def _players(
    tournament: Tournament, entries: Iterable[EntryId], device: AtDevice | None
) -> tuple[Player, ...]:
    def player(entry: EntryId) -> Player:
        name = tournament.shown_name(entry)
        if device is None or entry == device.remote:
            return Player(tournament.entries[entry].person, name, entry)
        return Player(tournament.devices[device.table].person, name, entry, table=device.table)

    return tuple(map(player, entries))


def _judge(tournament: Tournament, cup: Cup, players: Iterable[Player]) -> Official | None:
    """A room cannot tell that its judge plays in it on a shared device, so it then gets none."""
    judge = tournament.judges.get(cup.game.name)
    if judge is None or not judge.person:
        return None
    own = tournament.entry_by_person.get(judge.person)
    plays = any(player.table and player.entry == own for player in players)
    return None if plays else Official(judge.person, judge.name)


def _briefs(tournament: Tournament, rooms: Iterable[str]) -> list[Letter]:
    briefs, settings = [], tournament.settings
    for room in sorted(rooms):
        cup_id, pair = tournament.rooms[room]
        cup = tournament.cups[cup_id]
        players = _players(tournament, pair, tournament.device_of(room, pair[0]))
        brief = Brief(
            players, _judge(tournament, cup, players), cup.on_break, settings.listed, settings.name
        )
        briefs.append(Letter(room, brief))
    return briefs


def _open_extra(tournament: Tournament, game: ExtraGame, youngest: EntryId | None) -> Open:
    first, second = sorted(game.players, key=lambda entry: entry != youngest)
    settings = tournament.settings
    setup = Setup(
        rules=seating.rules_for(tournament, tournament.cups[game.cup], game.players),
        ready_seconds=EXTRA_READY_SECONDS,
        listed=settings.listed,
        origin=Origin(tournament.id, settings.name, game.cup, None, game.number, judged=False),
        by_lot=youngest is None,
        youngest_first=youngest is not None,
    )
    return Open(setup, _players(tournament, (first, second), game.device))


def _open(tournament: Tournament, cup: Cup, match_id: MatchId, youngest: EntryId | None) -> Open:
    match = cup.matches[match_id]
    series = Series.of(cup, match)
    after_a_tie = series.next_first(online=True)
    first = youngest if after_a_tie is None else after_a_tie
    entries = sorted(series.players, key=lambda entry: entry != first)
    factor = 2 if seating.needs_more_time(tournament, series.players) else 1
    title = tournament.settings.name
    setup = Setup(
        rules=seating.rules_for(tournament, cup, series.players),
        ready_seconds=cup.setup.ready_seconds and factor * cup.setup.ready_seconds,
        listed=tournament.settings.listed,
        origin=Origin(tournament.id, title, cup.id, match.id, match.attempt, cup.setup.judged),
        by_lot=first is None,
        youngest_first=youngest is not None,
        deciding=series.next_is_deciding,
    )
    players = _players(tournament, entries, match.device)
    return Open(setup, players, _judge(tournament, cup, players))
