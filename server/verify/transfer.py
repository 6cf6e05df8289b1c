"""Checking the organiser's transfer file: as the record that it yields, and then its secrets."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from engine.room import events as room_events
from engine.stream import Posted
from engine.tournament import events as e
from engine.tournament.apply import apply
from engine.tournament.state import Tournament
from server.files.records.game import Moved, game_record
from server.files.records.tournament import tournament_record
from server.files.transfer import Transfer
from server.verify.findings import Altered, Tally, Unreadable, require_same
from server.verify.game import check_game
from server.verify.tournament import check_tournament

R = TypeVar("R")


def check_transfer(transfer: Transfer, tally: Tally, physics: bool) -> None:
    if transfer.missing:
        raise Unreadable(f"it lacks events of {transfer.missing[0].stream[:40]}, lost to damage")
    if transfer.tournament not in transfer.streams:
        raise Unreadable("the tournament's own log is missing")
    games = []
    for stream in sorted(transfer.streams.keys() - {transfer.tournament}):
        room = _Log(transfer, stream, room_events.Event, game_record)
        if room.fault:
            # The rules can say what is wrong with that move, or with an earlier one.
            failed = room.failed
            last = (
                [Moved(failed.seat, 0, failed.play)]
                if isinstance(failed, room_events.Moved)
                else []
            )
            check_game(replace(room.record, log=(*room.record.log, *last)), tally, physics)
            raise room.fault
        require_same(f"the log of {stream[:40]}", "id", room.record.id, stream, "it is filed as")
        if room.record.is_extra:
            check_game(room.record, tally, physics)
        else:
            games.append(room.record)
    log = _Log(transfer, transfer.tournament, e.Event, tournament_record)
    added = check_tournament(replace(log.record, games=tuple(games)), tally, physics, not log.fault)
    if log.fault:
        raise log.fault
    _check_lots(log.events)
    _check_matches(log.events, added)
    tally.notice("A transfer file holds its games' seeds, but not the hashes that players saw.")


class _Log(Generic[R]):
    """A stream's record, as far as its events can be applied at all."""

    def __init__(
        self, transfer: Transfer, stream: str, shape: Any, fold: Callable[[Iterator[Any]], R]
    ) -> None:
        self.events: list[Any] = []
        self.fault: Altered | None = None
        self.failed: object = None
        numbers, shape = [], shape | Posted
        for number, (_, fields) in enumerate(transfer.streams[stream], 1):
            try:
                event = msgspec.convert(fields, shape)
            except msgspec.ValidationError as error:
                raise Unreadable(f"event {number} of {stream[:40]} is damaged: {error}") from None
            if not isinstance(event, Posted):
                self.events.append(event)
                numbers.append(number)
        unread = iter(self.events)
        try:
            self.record = fold(unread)
        except Exception:  # the engine trusts its log, so an altered one can fail anywhere
            sound = len(self.events) - sum(1 for _ in unread) - 1
            where = f"the log of {stream[:40]}, event {numbers[sound] if numbers else 1}"
            self.fault = Altered(where, "it cannot follow the events before it")
            try:
                self.failed = self.events[sound]
                self.record = fold(iter(self.events[:sound]))
            except Exception:
                raise self.fault from None


def _check_matches(events: list[e.Event], expected: list[e.MatchesAdded]) -> None:
    """The places and matches that events carry are not in the record, so they are checked here."""
    stored = sorted((x for x in events if isinstance(x, e.MatchesAdded)), key=lambda x: x.cup)
    for found, made in zip(stored, expected, strict=True):
        if found.matches:
            where = f"cup {found.cup}, event {found.__struct_config__.tag}"
            require_same(where, "", found, made, "the cup's format gives")


def _check_lots(events: list[e.Event]) -> None:
    """Each lot must use the seed that was stored ahead of it, and a draw all who had entered."""
    tournament: Tournament | None = None
    used: dict[int | None, str] = {}
    for event in events:
        if tournament and isinstance(event, e.SeedRenewed):
            used[event.cup] = tournament.cups[event.cup].seed
        if tournament and isinstance(event, e.Noted) and (lot := event.note.lot):
            note = event.note
            where = f"cup {note.cup}, line {len(tournament.notes) + 1} of the record ({note.kind})"
            committed = used.pop(note.cup, None)
            require_same(where, "lot.seed", lot.seed, committed, "the seed sealed beforehand was")
            if note.kind == "draw" and note.cup is not None:
                entrants = tuple(sorted(tournament.cups[note.cup].entrants))
                require_same(where, "lot.among", lot.among, entrants, "the entries give")
        tournament = apply(tournament, event)
