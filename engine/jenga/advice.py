"""What the screen tells the player on turn to do next. It uses only what everybody can see."""

from typing import Literal

from engine.jenga import tower
from engine.jenga.state import State

Advice = Literal["touch", "touch_another", "pull", "push_back", "place", "none_left"]
"""`pull` is a gentle stroke, of the held block or else the last one felt. Force is never advised:
with `none_left`, every block has held fast, and the player must decide alone."""


def advice(state: State) -> Advice:
    if state.in_hand:
        return "place"
    if not state.felt:
        return "touch"
    if state.chosen or state.felt[-1].feel != "stuck":
        return "pull"
    if state.held:
        return "push_back"
    open_levels = state.levels[: tower.highest_complete(state.levels)]
    stuck = {(each.level, each.slot) for each in state.felt if each.feel == "stuck"}
    hopeful = any(
        block is not None and (level, slot) not in stuck
        for level, blocks in enumerate(open_levels)
        for slot, block in enumerate(blocks)
    )
    return "touch_another" if hopeful else "none_left"
