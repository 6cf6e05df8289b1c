"""Where pawns may go. A pawn's progress is 0 in the base, 1–40 on the track, 41–44 at home."""

from typing import Literal

Pawn = Literal[0, 1]
Pawns = tuple[int, int]
PAWNS: tuple[Pawn, Pawn] = (0, 1)

TRACK = 40
LAST = 44
FACES = (1, 2, 3, 4, 5, 6)
OPENING_FACES = (1, 6)

Obstacle = Literal["other_bound", "needs_opening", "start_taken", "own_pawn", "overshoots"]
"""Why a pawn cannot play a roll."""


def destination_or_obstacle(pawns: Pawns, pawn: Pawn, die: int) -> int | Obstacle:
    """The progress that the roll takes the pawn to, or what stops it."""
    at, partner = pawns[pawn], pawns[1 - pawn]
    if at == 0:
        if die not in OPENING_FACES:
            return "needs_opening"
        return "start_taken" if partner == 1 else 1
    if at + die > LAST:
        return "overshoots"
    return "own_pawn" if at + die == partner else at + die


def destination(pawns: Pawns, pawn: Pawn, die: int) -> int | None:
    to = destination_or_obstacle(pawns, pawn, die)
    return to if isinstance(to, int) else None


def victim(opponents: Pawns, to: int) -> Pawn | None:
    """The opposing pawn on the square that progress `to` reaches."""
    if to > TRACK:
        return None
    as_they_count = (to - 1 + TRACK // 2) % TRACK + 1
    return next((pawn for pawn in PAWNS if opponents[pawn] == as_they_count), None)


def all_home(pawns: Pawns) -> bool:
    return min(pawns) > TRACK


def in_danger(progress: int, opponents: Pawns) -> bool:
    """Whether one roll lets an opposing pawn land on this one."""
    return any(
        (to := destination(opponents, pawn, die)) and victim((progress, 0), to) == 0
        for pawn in PAWNS
        for die in FACES
    )
