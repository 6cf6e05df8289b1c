"""Runs Python's cycle collector on a timer, so that its pauses stay short.

Left alone, it runs when allocations outnumber releases. A move releases as much as it allocates, so
with thousands of games it runs seldom, and then stops them all for a tenth of a second.

A full collection still stops a node of 10,000 sockets for half a second.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.25
STEPS_BETWEEN_SIZE_CHECKS = 4
GROWTH = 1.5
"""A full collection runs only once the heap has grown by this factor."""


async def collect_in_steps() -> None:
    gc.freeze()
    gc.disable()
    try:
        settled = sys.getallocatedblocks()
        while True:
            for _ in range(STEPS_BETWEEN_SIZE_CHECKS):
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(1)
            if (blocks := sys.getallocatedblocks()) > settled * GROWTH:
                gc.collect()
                settled = sys.getallocatedblocks()
            else:
                settled = min(settled, blocks)
    finally:
        gc.enable()
