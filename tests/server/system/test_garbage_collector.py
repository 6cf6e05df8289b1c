import asyncio
import gc
import sys
import weakref

from engine.room.commands import Resign
from server.system import garbage_collector
from tests.server.wire import eventually


class Ring:
    def __init__(self):
        self.itself = self


async def test_young_cycles_go_at_once_and_old_ones_when_the_heap_grows(monkeypatch):
    blocks, looks = [1_000], []
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: looks.append(1) or blocks[0])
    monkeypatch.setattr(garbage_collector, "YOUNG_SECONDS", 0.001)
    collecting = asyncio.create_task(garbage_collector.collect_in_steps())
    try:
        await eventually(lambda: looks)
        young, kept = weakref.ref(Ring()), Ring()
        await eventually(lambda: young() is None)
        old, seen = weakref.ref(kept), len(looks)
        del kept
        await eventually(lambda: len(looks) > seen + 1)
        assert old() is not None
        blocks[0] *= 2
        await eventually(lambda: old() is None)
    finally:
        collecting.cancel()
        await asyncio.wait([collecting])
        gc.unfreeze()
    assert gc.isenabled()


async def test_a_refused_command_leaves_nothing_behind(node):
    refusal = await node.hub.execute("r-none", Resign())
    assert refusal.code == "not_found"
    left = weakref.ref(refusal)
    del refusal
    await eventually(lambda: gc.collect() >= 0 and left() is None)
