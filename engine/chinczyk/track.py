"""Where pawns may go. A pawn's progress is 0 in the base, 1–40 on the track, 41–44 at home."""

from typing import Annotated, Literal

from msgspec import Meta

Pawn = Annotated[int, Meta(ge=0, le=3)]
Pawns = tuple[int, ...]
PAWNS: tuple[Pawn, Pawn] = (0, 1)
"""A player's pawns by the regulation."""

TRACK = 40
LAST = 44
FACES = (1, 2, 3, 4, 5, 6)
OPENING_FACES = (1, 6)

Obstacle = Literal["other_bound", "needs_opening", "start_taken", "own_pawn", "overshoots"]
"""Why a pawn cannot play a roll."""


def destination_or_obstacle(
    pawns: Pawns, pawn: Pawn, die: int, opening: tuple[int, ...] = OPENING_FACES
) -> int | Obstacle:
    """The progress that the roll takes the pawn to, or what stops it."""
    at = pawns[pawn]
    if at == 0:
        if die not in opening:
            return "needs_opening"
        return "start_taken" if 1 in pawns else 1
    if at + die > LAST:
        return "overshoots"
    return "own_pawn" if at + die in pawns else at + die


def destination(
    pawns: Pawns, pawn: Pawn, die: int, opening: tuple[int, ...] = OPENING_FACES
) -> int | None:
    to = destination_or_obstacle(pawns, pawn, die, opening)
    return to if isinstance(to, int) else None


def victim(opponents: Pawns, to: int, ahead: int = TRACK // 2) -> Pawn | None:
    """The opposing pawn on the square that progress `to` reaches. Its start is `ahead` of ours."""
    as_they_count = (to - 1 - ahead) % TRACK + 1
    return opponents.index(as_they_count) if to <= TRACK and as_they_count in opponents else None


def all_home(pawns: Pawns) -> bool:
    return min(pawns) > TRACK


def in_danger(progress: int, opponents: Pawns) -> bool:
    """Whether one roll lets an opposing pawn land on this one."""
    return any(
        (to := destination(opponents, pawn, die)) and victim((progress, 0), to) == 0
        for pawn in PAWNS
        for die in FACES
    )
