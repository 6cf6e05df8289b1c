"""What a room tells other streams: its tournament, or the room of its rematch."""

from engine.ids import EntryId
from engine.public_record import Note
from engine.room import commands as c
from engine.room import events as e
from engine.room.state import Origin, Room, SeatState, Setup
from engine.stream import Letter, stream_id

REMATCH_READY_SECONDS = 120


def _asks_missing(room: Room) -> int:
    """Two people are enough for a rematch, so that a third who has gone cannot hold it up."""
    people = [seated for seated in room.seats if not seated.player.bot]
    gone = room.game.gone(room.position) if len(room.seats) > 2 else ()
    staying = len(people) - sum(not room.seats[seat].player.bot for seat in gone)
    needed = room.bots + (2 if staying > 1 else 1)
    return needed - sum(seated.wants_rematch for seated in room.seats)


def rematch_room(room: Room) -> str | None:
    agreed = room.phase == "over" and _asks_missing(room) <= 0
    return stream_id("r", room.id, "rematch") if agreed else None


def letters(room: Room, event: e.Event) -> list[Letter]:
    if origin := room.setup.origin:
        news = _news(room, origin, event)
        return [Letter(origin.tournament, c.Report(origin, news))] if news else []
    if isinstance(event, e.RematchAsked) and (to := rematch_room(room)) and not _asks_missing(room):
        rules, listed = room.setup.rules, room.setup.listed
        setup = Setup(rules, REMATCH_READY_SECONDS, listed, by_lot=False, rematch=True)
        first, *others = (seated.player for seated in room.seats)
        return [Letter(to, c.Open(setup, (*others, first)))]
    return []


def _entry(seated: SeatState) -> EntryId:
    assert seated.player.entry is not None
    return seated.player.entry


def _news(room: Room, origin: Origin, event: e.Event) -> c.News | None:
    match event:
        case e.Started():
            return c.GameStart(_entry(room.seats[0]))
        case e.Ended(outcome):
            winner = None if outcome.winner is None else _entry(room.seats[outcome.winner])
            no_show = outcome.reason == "no_show"
            return c.NoShow(winner) if no_show else c.GameEnd(winner, outcome.reason)
        case e.Cancelled():
            return c.Cancellation()
        case e.Ruled(kind, signature, seat, seconds):
            about = () if seat is None else (_entry(room.seats[seat]),)
            return Note(
                kind, origin.cup, signature, match=origin.match, entries=about, seconds=seconds
            )
        case e.FellOverdue() | e.Readied() if room.overdue:
            return c.Attention(tuple(_entry(s) for s in room.seats if s.entropy is None))
        case e.ReportedMissing() | e.CameBack() | e.JudgeCalled() | e.CallEnded() | e.HoldSet():
            missing = tuple(_entry(seated) for seated in room.seats if seated.reported_gone)
            calling = tuple(_entry(seated) for seated in room.seats if seated.calling)
            return c.Attention(missing, calling, room.held_by_judge)
    return None
