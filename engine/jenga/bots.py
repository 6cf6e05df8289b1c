"""Two opponents. Like a player, they know only what they see and what they have felt."""

from random import Random

from engine.jenga import tower
from engine.jenga.records import Move, Place, Slot, Stroke, TryBlock
from engine.jenga.view import View

Spot = tuple[int, Slot]

_SLOTS: tuple[Slot, ...] = (0, 1, 2)
_MOST_TRIES = 6


def _spots(view: View) -> list[Spot]:
    """The blocks without which their level would still hold; if there is none, any."""
    every = [
        (level, slot)
        for level in range(view.open_levels)
        for slot in _SLOTS
        if view.levels[level][slot] is not None
    ]

    def is_spare(level: int, slot: int) -> bool:
        blocks = view.levels[level]
        return len(tower.blocks(blocks)) == 3 or (slot != 1 and blocks[1] is not None)

    return [spot for spot in every if is_spare(*spot)] or every


def _pull(view: View, spot: Spot, speed: int, force: int, random: Random) -> Stroke:
    outward = view.held.out > 0 if view.held else random.random() < 0.5
    return Stroke(*spot, 1 if outward else -1, 100, speed, force)


def _held_spot(view: View) -> Spot | None:
    return (view.held.level, _SLOTS[view.held.slot]) if view.held else None


def careless(view: View, random: Random) -> Move:
    """Snatches a block without trying it, and drops it on top anyhow."""
    if view.landing:
        slot = _SLOTS[random.choice(view.landing.slots)]
        return Place(slot, random.randint(-8, 8), random.randint(-4, 4))
    spot = _held_spot(view) or random.choice(_spots(view))
    return _pull(view, spot, random.randint(120, 300), 40, random)


def careful(view: View, random: Random) -> Move:
    """Tries a few blocks, eases out the loosest, and lays it squarely."""
    if view.landing:
        return Place(_SLOTS[min(view.landing.slots, key=lambda slot: slot != 1)])
    if spot := _held_spot(view):
        return _pull(view, spot, 80, 40, random)
    felt = {(each.level, _SLOTS[each.slot]): each for each in view.felt}
    untried = [spot for spot in _spots(view) if spot not in felt]
    has_loose = any(each.feel == "loose" for each in view.felt)
    if untried and not has_loose and len(felt) < _MOST_TRIES:
        return TryBlock(*random.choice(untried))
    best = min(felt, key=lambda spot: (felt[spot].feel == "stuck", felt[spot].resistance))
    return _pull(view, best, 80, 40, random)
