"""Two opponents. Like a player, they know only what they see and what they have felt."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType
from typing import Literal

from engine.jenga import tower
from engine.jenga.model import Move, Place, Slot, Stroke, TryBlock
from engine.jenga.tower import SLOTS
from engine.jenga.view import Shown, StrokeShown, View

Spot = tuple[int, Slot]

_TRIES_BY_BEST_FEEL = MappingProxyType({"loose": 1, "tight": 3, "stuck": 12})
_CAREFUL_SPEED = 115


def open_spots(view: View) -> list[Spot]:
    return [
        (level, slot)
        for level in range(view.open_levels)
        for slot in SLOTS
        if view.levels[level][slot] is not None
    ]


def outwards(view: View, random: Random) -> Literal[-1, 1]:
    """The way that the held block is going, or else either."""
    return 1 if (view.held.out > 0 if view.held else random.random() < 0.5) else -1


def _spots(view: View) -> list[Spot]:
    """The blocks without which their level would still hold; if there is none, any."""
    every = open_spots(view)

    def is_spare(level: int, slot: int) -> bool:
        blocks = view.levels[level]
        return len(tower.blocks(blocks)) == 3 or (slot != 1 and blocks[1] is not None)

    return [spot for spot in every if is_spare(*spot)] or every


def _pull(view: View, spot: Spot, speed: int, random: Random) -> Stroke:
    return Stroke(*spot, outwards(view, random), 100, speed, 40)


def _held_spot(view: View) -> Spot | None:
    return (view.held.level, SLOTS[view.held.slot]) if view.held else None


def careless(view: View, plays: Sequence[Shown], random: Random) -> Move:
    """Snatches a block without trying it, and drops it on top anyhow."""
    if view.landing:
        slot = SLOTS[random.choice(view.landing.slots)]
        return Place(slot, random.randint(-8, 8), random.randint(-4, 4))
    spot = _held_spot(view) or random.choice(_spots(view))
    return _pull(view, spot, random.randint(120, 300), random)


def _remembered(plays: Sequence[Shown]) -> dict[Spot, StrokeShown]:
    """How each block felt when last touched, by either player, unless its level has changed."""
    felt: dict[Spot, StrokeShown] = {}
    for play in plays:
        if isinstance(play, StrokeShown):
            felt[play.level, SLOTS[play.slot]] = play
        else:
            felt = {spot: touch for spot, touch in felt.items() if spot[0] != play.from_level}
    return felt


def careful(view: View, plays: Sequence[Shown], random: Random) -> Move:
    """Tries a few blocks, eases out the loosest, and lays it squarely."""
    if view.landing:
        return Place(SLOTS[min(view.landing.slots, key=lambda slot: slot != 1)])
    if spot := _held_spot(view):
        return _pull(view, spot, _CAREFUL_SPEED, random)
    now = {(each.level, SLOTS[each.slot]): each for each in view.felt}

    def risk(spot: Spot) -> tuple[bool, float]:
        # The same drag moves a light top more easily than a heavy one.
        return now[spot].feel == "stuck", now[spot].resistance / (len(view.levels) - spot[0])

    best = min(now, key=risk, default=None)
    enough = best and len(now) >= _TRIES_BY_BEST_FEEL[now[best].feel]
    before = _remembered(plays)

    def expected_resistance(spot: Spot) -> float:
        if spot in before:
            return before[spot].resistance + (20 if before[spot].feel == "stuck" else 0)
        return (2 if spot[1] == 1 else 2.5) + random.random()  # the middle is most often thin

    untried = [spot for spot in _spots(view) if spot not in now]
    if best and (enough or not untried):
        return _pull(view, best, _CAREFUL_SPEED, random)
    return TryBlock(*min(untried, key=expected_resistance))
