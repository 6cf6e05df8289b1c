"""What a roll allows: the moves, whom they capture, and why other pawns stay."""

from engine.chinczyk.model import Blocked, Option, PawnMoved, State
from engine.chinczyk.track import TRACK, Pawn, destination_or_obstacle, victim
from engine.seats import Seat


def options(state: State, die: int) -> list[Option]:
    pawns, opening = state.pawns[state.turn], state.opening
    return [
        Option(pawn, to)
        for pawn in (range(len(pawns)) if state.bound is None else (state.bound,))
        if isinstance(to := destination_or_obstacle(pawns, pawn, die, opening), int)
    ]


def blocked(state: State, die: int) -> tuple[Blocked, ...]:
    found, pawns = [], state.pawns[state.turn]
    for pawn in range(len(pawns)):
        to = destination_or_obstacle(pawns, pawn, die, state.opening)
        if state.bound not in (None, pawn):
            found.append(Blocked(pawn, "other_bound"))
        elif not isinstance(to, int):
            found.append(Blocked(pawn, to))
    return tuple(found)


def why_passed(state: State, die: int) -> tuple[Blocked, ...]:
    """Leaves out a pawn that is home, which needs no explaining, unless a six has bound one."""
    pawns, bound = state.pawns[state.turn], state.bound is not None
    return tuple([each for each in blocked(state, die) if bound or pawns[each.pawn] <= TRACK])


def forced_pawn(state: State) -> Pawn | None:
    """The pawn of a classic game's only move. The pawns in a base are alike, and count as one."""
    if not (state.rules.classic and state.die):
        return None
    first, *others = options(state, state.die)
    return first.pawn if all(each.to == first.to for each in others) else None


def captured_by(state: State, option: Option) -> tuple[Seat, Pawn] | None:
    for seat, pawns in enumerate(state.pawns):
        ahead = state.starts[seat] - state.starts[state.turn]
        if ahead and (pawn := victim(pawns, option.to, ahead)) is not None:
            return seat, pawn
    return None


def play_of(state: State, option: Option, auto: bool) -> PawnMoved:
    start = state.pawns[state.turn][option.pawn]
    seat, captured = captured_by(state, option) or (None, None)
    if not state.rules.classic:
        return PawnMoved(option.pawn, start, option.to, captured, auto)
    forced = forced_pawn(state) is not None
    auto = state.rolled_late if forced else auto
    return PawnMoved(option.pawn, start, option.to, captured, auto, seat, forced)


def legal_moves(state: State) -> list[PawnMoved]:
    """Each way to play the roll that waits, if one does."""
    return [play_of(state, each, False) for each in options(state, state.die)] if state.die else []
