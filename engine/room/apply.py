"""The state that follows each event in a room."""

from msgspec.structs import replace

from engine.games import game_of
from engine.room import events as e
from engine.room import shared_device
from engine.room.state import MoveRemoved, Pending, Played, Player, Room, SeatState, TimeGiven
from engine.seats import Seat, with_item


def _change_seat(room: Room, seat: Seat, **changes: object) -> Room:
    return replace(room, seats=with_item(room.seats, seat, replace(room.seats[seat], **changes)))


def apply(room: Room | None, event: e.Event) -> Room:
    if isinstance(event, e.Opened):
        return _opened(event)
    assert room is not None
    match event:
        case e.Moved():
            return _moved(room, event)
        case e.Began(_, move, at):
            return replace(room, pending=Pending(move, room.spent(at)))
        case e.GivenBack(at):
            return _without_pending(room, at)
        case e.Sat(player):
            bots = room.bots + (player.bot is not None)
            return replace(room, seats=(*room.seats, SeatState(player)), bots=bots)
        case e.SeatFreed(seat):
            seats = room.seats[:seat] + room.seats[seat + 1 :]
            return replace(room, seats=seats, seats_freed=room.seats_freed + 1)
        case e.SeatsClosed():
            rules = room.game.with_seat_count(room.setup.rules, len(room.seats))
            return replace(room, setup=replace(room.setup, rules=rules))
        case e.Readied(seat, entropy, colour, age):
            if room.host is None and room.setup.rematch and len(room.seats) > 2:
                room = replace(room, host=room.seats[seat].player.person)
            return _change_seat(room, seat, entropy=entropy, colour=colour, age=age)
        case e.Started(salt, _, at, youngest_first):
            return replace(
                room,
                phase="playing",
                overdue=False,
                salt=salt,
                youngest_first=youngest_first,
                seats=tuple(room.seats[arrival] for arrival in event.arrivals),
                position=room.game.start(room.setup.rules, room.setup.deciding),
                since=at,
            )
        case e.SeatLeft():
            return _seat_left(room, event)
        case e.TieOffered(seat):
            offers = room.seats[seat].offers + 1
            room = _change_seat(room, seat, offered_at=room.decision, offers=offers)
            return replace(room, offer=seat)
        case e.TieDeclined():
            return replace(room, offer=None)
        case e.FellOverdue():
            return replace(room, overdue=True)
        case e.WentMissing(seat, at):
            return _change_seat(room, seat, gone_since=at)
        case e.ReportedMissing(seat):
            return _change_seat(room, seat, reported_gone=True)
        case e.CameBack(seat):
            return _change_seat(room, seat, gone_since=None, reported_gone=False)
        case e.Awaited(at):
            return replace(room, awaited=room.decision, since=at)
        case e.DeviceLost(at):
            return _with_clocks_set(replace(room, device_lost=True), at)
        case e.CarriedOn(at):
            return _with_clocks_set(replace(room, device_lost=False), at)
        case e.Ended(outcome, at):
            return _closed(replace(room, phase="over", outcome=outcome, offer=None), at)
        case e.Cancelled(at, by_organiser):
            return _closed(replace(room, phase="cancelled", ended_by_organiser=by_organiser), at)
        case e.Hidden():
            return replace(room, setup=replace(room.setup, listed=False), hidden=True)
        case e.RematchAsked(seat):
            return _change_seat(room, seat, wants_rematch=True)
        case _:
            return _apply_judging(room, event)


def _opened(event: e.Opened) -> Room:
    players = event.players
    people = [player.person for player in players if not player.bot]
    around_one = event.setup.origin is None and len(set(people)) < len(people)
    return Room(
        event.id,
        game_of(event.setup.rules),
        event.setup,
        event.seed,
        tuple(map(SeatState, players)),
        event.at,
        judge=event.judge,
        bots=sum(player.bot is not None for player in players),
        host=players[0].person if len(players) == 1 else None,
        shared=around_one or any(player.table for player in players),
    )


def _moved(room: Room, event: e.Moved | e.SeatLeft) -> Room:
    spent = room.spent(event.at)
    position = room.game.apply(room.position, event.play, spent)
    return replace(
        room,
        position=position,
        turn=room.game.turn(position),
        since=event.at,
        decision=room.decision + 1,
        history=(*room.history, Played(event.seat, event.play, event.at, spent)),
        offer=room.offer if room.offer == event.seat else None,  # moving declines an offer
        pending=None,
    )


def _seat_left(room: Room, event: e.SeatLeft) -> Room:
    """Out of turn it leaves the open decision alone, so a move that is on its way still counts."""
    if event.seat == room.turn:
        return _moved(room, event)
    position = room.game.apply(room.position, event.play, 0)
    played = Played(event.seat, event.play, event.at, 0)
    return replace(room, position=position, history=(*room.history, played))


def _apply_judging(room: Room, event: e.Judging) -> Room:
    match event:
        case e.Briefed(players, judge, on_break, listed, title, at):
            assert room.setup.origin is not None
            setup = replace(
                room.setup, listed=listed, origin=replace(room.setup.origin, title=title)
            )
            if room.phase == "waiting" and shared_device.moves(room, players):
                room = replace(room, since=room.clock_at(at))  # the time to get ready starts again
            by_entry = {player.entry: player for player in players}
            seats = tuple(_held_by(s, by_entry[s.player.entry]) for s in room.seats)
            shared = room.shared or any(player.table for player in players)
            room = replace(room, setup=setup, seats=seats, judge=judge, shared=shared)
            return _with_clocks_set(replace(room, on_break=on_break), at)
        case e.JudgeCalled(seat, at):
            calls = room.seats[seat].calls + 1
            return _with_clocks_set(_change_seat(room, seat, calling=True, calls=calls), at)
        case e.CallEnded(seat, at):
            return _with_clocks_set(_change_seat(room, seat, calling=False), at)
        case e.HoldSet(held, at):
            seats = tuple(replace(seated, calling=False) for seated in room.seats)
            return _with_clocks_set(replace(room, seats=seats, held_by_judge=held), at)
        case e.Said(message):
            return replace(room, messages=(*room.messages, message))
        case e.TimeAdded(seat, ms):
            return _with_last_ruling(_with_time(room, seat, ms), TimeGiven(seat, ms))
        case e.TakenBack(at):
            after = _without_pending(room, at) if room.pending else _taken_back(room, at)
            move = room.pending or room.history[-1]
            mover = move.seat if isinstance(move, Played) else room.turn
            removed = MoveRemoved(mover, move, room.spent_by(at), after.decision)
            return _with_last_ruling(after, removed)
        case e.Undone(at):
            return replace(_undone(room, at), last_ruling=None)
        case e.Ruled():
            return room


def _held_by(seated: SeatState, player: Player) -> SeatState:
    before = seated.player.person
    if before in (player.person, *seated.former):
        return replace(seated, player=player)
    return replace(seated, player=player, former=(*seated.former, before))


def _with_time(room: Room, seat: Seat, ms: int) -> Room:
    room = _change_seat(room, seat, time_given=room.seats[seat].time_given + ms)
    return replace(room, position=room.game.add_time(room.position, seat, ms))


def _with_last_ruling(room: Room, ruling: TimeGiven | MoveRemoved) -> Room:
    return replace(room, last_ruling=ruling, rulings=room.rulings + 1)


def _undone(room: Room, at: int) -> Room:
    ruling = room.last_ruling
    assert ruling is not None
    if isinstance(ruling, TimeGiven):
        return _with_time(room, ruling.seat, -ruling.ms)
    since = room.clock_at(at) - ruling.spent
    room = replace(room, since=since, decision=room.decision + 1, offer=None)
    if isinstance(move := ruling.move, Pending):
        return replace(room, pending=move)
    position = room.game.apply(room.position, move.play, move.spent)
    history = (*room.history, move)
    return replace(room, position=position, turn=room.game.turn(position), history=history)


def _with_clocks_set(room: Room, at: int) -> Room:
    """Stops or restarts the clocks, to suit whether the room is now paused or closed."""
    runs = room.is_open and room.reason_to_pause is None
    if room.stopped_at is None:
        return room if runs else replace(room, stopped_at=at)
    return replace(room, since=room.since + at - room.stopped_at, stopped_at=None) if runs else room


def _closed(room: Room, at: int) -> Room:
    return _with_clocks_set(_without_pending(room, at) if room.pending else room, at)


def _without_pending(room: Room, at: int) -> Room:
    """Drops the pending move. Its clock goes on from where the move stopped it."""
    since = room.clock_at(at) - room.spent(at)
    return replace(room, pending=None, since=since, decision=room.decision + 1)


def _taken_back(room: Room, at: int) -> Room:
    position = room.game.start(room.setup.rules, room.setup.deciding)
    for seat, seated in enumerate(room.seats):
        position = room.game.add_time(position, seat, seated.time_given)
    for played in room.history[:-1]:
        position = room.game.apply(position, played.play, played.spent)
    return replace(
        room,
        position=position,
        turn=room.game.turn(position),
        history=room.history[:-1],
        decision=room.decision + 1,  # never reused, so a move sent before this is stale
        since=room.clock_at(at),
        offer=None,
    )
