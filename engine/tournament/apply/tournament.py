"""Applies an event to a tournament, and keeps its indexes up to date."""

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from engine.ids import CupId
from engine.tournament import events as e
from engine.tournament.apply.cup import apply_to_cup
from engine.tournament.apply.devices import with_devices
from engine.tournament.apply.people import list_edited, registered
from engine.tournament.apply.playing_on import played_on
from engine.tournament.state import Checkpoint, Cup, Judge, Match, MatchRef, Tournament


def apply(tournament: Tournament | None, event: e.Event) -> Tournament:
    if isinstance(event, e.Created):
        return Tournament(event.id, event.settings, event.wall, event.referee_code)
    assert tournament is not None
    judges = tournament.judges
    match event:
        case e.Configured(settings):
            return tournament.revised(settings=settings)
        case e.Announced(text):
            return replace(tournament, announcement=text)
        case e.LogoSet(logo):
            return replace(tournament, logo=logo, logos_set=tournament.logos_set + bool(logo))
        case e.Deleted():
            return replace(tournament, deleted=True)
        case e.RefereeArrived(person):
            return replace(tournament, referees=tournament.referees.insert(person))
        case e.RefereesReset(code):
            return tournament.revised(referee_code=code, referees=HashTrieSet())
        case e.CupAdded(setup, seed):
            added = Cup(CupId(len(tournament.cups)), setup, seed, waits_for_judge=setup.judged)
            return tournament.revised(cups=(*tournament.cups, added))
        case e.CupRemoved(cup):
            return _without_cup(tournament, cup)
        case e.JudgeInvited(game, name, code):
            return replace(tournament, judges=judges.insert(game, Judge(name, code)))
        case e.JudgeArrived(game, person):
            arrived = replace(judges[game], person=person)
            return replace(tournament, judges=judges.insert(game, arrived))
        case e.JudgeDismissed(game):
            return replace(tournament, judges=judges.discard(game))
        case e.DevicesInvited() | e.DeviceSet() | e.LinkChanged():
            return with_devices(tournament, event)
        case e.Registered():
            return registered(tournament, event)
        case e.ListEditBegun() | e.ListEditEnded() | e.ListEditUndone():
            return list_edited(tournament, event)
        case e.GameWished() | e.WishDropped() | e.ExtraGameBegun() | e.ExtraGameEnded():
            return played_on(tournament, event)
        case e.Noted():
            return _noted(tournament, event)
        case e.Repeated(line):
            note = replace(tournament.notes[line], repeats=tournament.notes[line].repeats + 1)
            return replace(tournament, notes=tournament.notes.insert(line, note))
        case e.FloodNoticed(since, wall):
            return tournament.revised(flood_since=since, flood_counted_from=wall)
        case e.FloodDismissed(wall):
            return tournament.revised(flood_since=None, flood_counted_from=wall)
        case e.CheckpointOpened():
            return replace(tournament, open_checkpoint=_without_checkpoints(tournament))
        case e.CheckpointClosed():
            return _with_checkpoint(tournament, event)
    return _in_cup(tournament, event)


def _without_cup(tournament: Tournament, cup: CupId) -> Tournament:
    cups = list(tournament.cups)
    cups[cup] = replace(cups[cup], status="removed", entrants=HashTrieSet(), on_break=False)
    return tournament.revised(cups=tuple(cups))


def _noted(tournament: Tournament, event: e.Noted) -> Tournament:
    number, signature = len(tournament.notes), event.note.signature
    public = replace(event.note, signature=replace(signature, note=""))
    private, cups = tournament.private_notes, list(tournament.cups)
    checkpoints, by_visitors = tournament.checkpoints, tournament.visitor_lines
    if public.by_visitor:
        earlier = by_visitors.get(public.subject, ())
        by_visitors = by_visitors.insert(public.subject, (*earlier, number))
    elif signature.role != "server":
        by_visitors = by_visitors.discard(public.subject)
    if public.kind == "draw" and public.cup is not None:
        cups[public.cup] = replace(cups[public.cup], draw=public.lot)
    return tournament.revised(
        cups=tuple(cups),
        checkpoints=checkpoints if public.undoes is None else checkpoints.discard(public.undoes),
        notes=tournament.notes.insert(number, public),
        visitor_lines=by_visitors,
        private_notes=private.insert(number, signature.note) if signature.note else private,
    )


def _without_checkpoints(tournament: Tournament) -> Tournament:
    """For keeping in a checkpoint, which must not hold the earlier ones: that chain would grow
    too deep to free."""
    return replace(tournament, checkpoints=HashTrieMap(), open_checkpoint=None)


def _with_checkpoint(tournament: Tournament, event: e.CheckpointClosed) -> Tournament:
    assert tournament.open_checkpoint is not None
    before, after = tournament.open_checkpoint, _without_checkpoints(tournament)
    checkpoint = Checkpoint(before, after, event.line, event.person, event.at)
    keys = (key for key in (event.line, event.match) if key is not None)
    checkpoints = tournament.checkpoints.update(dict.fromkeys(keys, checkpoint))
    return replace(tournament, checkpoints=checkpoints, open_checkpoint=None)


def _with_rounds_moved(tournament: Tournament, cup: CupId, by: int) -> Tournament:
    """The record's lines follow a cup whose rounds have been renumbered."""
    moved = {
        line: replace(note, round=note.round + by)
        for line, note in tournament.notes.items()
        if note.cup == cup and note.round is not None
    }
    return replace(tournament, notes=tournament.notes.update(moved))


def _in_cup(tournament: Tournament, event: e.OfCup) -> Tournament:
    cups, before = list(tournament.cups), tournament.cups[event.cup]
    cup = cups[event.cup] = apply_to_cup(before, event)
    changes_desk = isinstance(event, e.Entered | e.Left | e.CupConfigured | e.Decided)
    tournament = replace(tournament, cups=tuple(cups), revision=tournament.revision + changes_desk)
    if isinstance(event, e.MatchesAdded) and (by := cup.rounds_moved_since(before)):
        return _with_rounds_moved(tournament, cup.id, by)
    if not isinstance(event, e.MatchEvent):
        return tournament
    was, match = before.matches[event.match], cup.matches[event.match]
    in_place = was.live == match.live and was.device == match.device
    return tournament if in_place else _reindexed(tournament, cup, was, match)


def _reindexed(tournament: Tournament, cup: Cup, was: Match, match: Match) -> Tournament:
    """The match has just been called or moved, or has just freed its players and its table."""
    called_to, tables, rooms = tournament.called_to, tournament.tables_in_use, tournament.rooms
    players, where = tuple(cup.players(match)), MatchRef(cup.id, match.id)
    for entry in players:
        called_to = called_to.insert(entry, where) if match.live else called_to.discard(entry)
    shown = tournament.tables_shown
    if was.table:
        tables = tables.discard((cup.game.name, was.table.number))
        shown = shown.discard((cup.game.name, was.table.shown))
    if match.table:
        tables = tables.insert((cup.game.name, match.table.number), where)
        shown = shown.insert((cup.game.name, match.table.shown), where)
    devices = tournament.devices_in_use
    if was.device:
        devices = devices.discard(was.device.table)
    if match.device:
        devices = devices.insert(match.device.table, where)
    if match.in_room:
        rooms = rooms.insert(tournament.latest_room(*where), (cup.id, players))
    return replace(
        tournament,
        called_to=called_to,
        tables_in_use=tables,
        tables_shown=shown,
        devices_in_use=devices,
        rooms=rooms,
    )
