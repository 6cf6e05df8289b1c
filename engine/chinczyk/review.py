"""The review of a finished game: how luck and skill changed each player's chance."""

from collections.abc import Sequence
from typing import Literal

from engine.chinczyk.chances import best_move, chance
from engine.chinczyk.game import CHINCZYK
from engine.chinczyk.model import PawnMoved, Play, Rules, State
from engine.chinczyk.positions import Tablebase
from engine.chinczyk.track import TRACK, Pawn, in_danger
from engine.seats import SEATS, Seat, other
from engine.structs import Struct

MOST_MISTAKES = 3
"""How many mistakes are listed for each seat."""

Why = Literal[
    "missed_capture",
    "missed_home",
    "missed_start",
    "walked_into_danger",
    "left_in_danger",
    "needless_start",
    "other",
]
Points = tuple[float, float]
"""Percentage points, by seat."""


class Mistake(Struct):
    step: int
    """Its index in the history."""
    seat: Seat
    die: int
    pawn: Pawn
    better_pawn: Pawn
    cost: float
    auto: bool
    """Whether the server made the move, because time ran out."""
    why: Why
    """It describes the position. The cost comes from the tablebase."""


class Review(Struct):
    chances: list[float]
    """Seat 0's chance, before the first play and after each."""
    start: Points
    luck: Points
    skill: Points
    end: Points
    """100 or 0 after a finish at home, and otherwise the chance when the game stopped."""
    mistakes: list[Mistake]
    """The costliest first. A choice whose cost rounds to 0 is left out."""


def review(rules: Rules, plays: Sequence[Play], tablebase: Tablebase) -> Review:
    state = State(rules)
    chances = [chance(state, 0, tablebase)]
    luck, skill = [0.0, 0.0], [0.0, 0.0]
    mistakes: list[Mistake] = []
    for step, play in enumerate(plays):
        before, seat = state, state.turn
        state = CHINCZYK.apply(before, play, 0)
        chances.append(chance(state, 0, tablebase))
        gain = (chances[-1] - chances[-2]) * (-1 if seat else 1)
        if not isinstance(play, PawnMoved):
            luck[seat] += gain
            continue
        skill[seat] += gain
        if cost := _tenths(-gain) / 10:
            assert before.die is not None
            better = best_move(before, tablebase)
            why = _why(before, play, better)
            mistakes.append(
                Mistake(step, seat, before.die, play.pawn, better.pawn, cost, play.auto, why)
            )

    start, end = _tenths(chances[0]), _tenths(chances[-1])
    skills, second_luck = (_tenths(skill[0]), _tenths(skill[1])), _tenths(luck[1])
    # The first mover's luck takes up the rounding, so that the figures add up as they are shown.
    first_luck = end - start - skills[0] + skills[1] + second_luck
    return Review(
        chances=[round(each, 6) for each in chances],
        start=_points(start, 1000 - start),
        luck=_points(first_luck, second_luck),
        skill=_points(*skills),
        end=_points(end, 1000 - end),
        mistakes=_costliest(mistakes),
    )


def _tenths(share: float) -> int:
    """A share from 0 to 1, in tenths of a percentage point."""
    return round(share * 1000)


def _points(first: int, second: int) -> Points:
    return first / 10, second / 10


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    ranked = sorted(mistakes, key=lambda mistake: -mistake.cost)
    kept = [[each for each in ranked if each.seat == seat][:MOST_MISTAKES] for seat in SEATS]
    return [mistake for mistake in ranked if mistake in kept[mistake.seat]]


def _why(state: State, made: PawnMoved, better: PawnMoved) -> Why:
    if better.captured is not None and made.captured is None:
        return "missed_capture"
    if better.start <= TRACK < better.to and not made.start <= TRACK < made.to:
        return "missed_home"
    if better.start == 0:
        return "missed_start"
    after_made, after_better = (
        CHINCZYK.apply(state, move, 0).pawns[other(state.turn)] for move in (made, better)
    )
    # After a six the pawn has another roll in which to get away.
    if (
        state.die != 6
        and in_danger(made.to, after_made)
        and not in_danger(made.start, after_better)
    ):
        return "walked_into_danger"
    if in_danger(better.start, after_made) and not in_danger(better.to, after_better):
        return "left_in_danger"
    return "needless_start" if made.start == 0 else "other"
