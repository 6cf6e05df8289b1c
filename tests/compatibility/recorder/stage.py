"""Playing scenes on a real server, to fill a store.

A scene is an async generator. It starts in the first act, and yields the act that it waits for.
"""

import asyncio
import os
from collections import defaultdict
from random import Random
from unittest.mock import patch

from tests.compatibility.cups import Cup
from tests.compatibility.frozen import serving

FIRST = "the store is new"
STOPPING = "no letter is delivered any more"
LATER = "after a restart and a long while; workers fail"
LAST = "no letter is delivered any more; workers never answer"
A_LONG_WHILE_MS = 1_000_000

DAY_CLOCK = {"seconds": 86_400, "increment": 5}
CHECKERS = {"game": "checkers", "clock": DAY_CLOCK}
CHINCZYK = {"game": "chinczyk", "turn_seconds": 3600}
JENGA = {"game": "jenga", "choose_seconds": 3600, "finish_seconds": 3600}
"""A game that is left in play must outlast the long while, and then a test."""


class Stage:
    def __init__(self):
        self.site = None
        self.senders = defaultdict(set)
        self.tournaments = {}
        """Each scene's."""
        self.doomed = []
        """Deleted streams, erased or not."""
        self.reseeding = []
        self.rulings = defaultdict(list)
        """By tournament, what a test gives before it plays on."""
        self.resent = []

    async def do(self, device, stream, type, /, **fields):
        return await self.site.do(device, stream, type, **fields)

    async def do_once(self, device, stream, type, /, **fields):
        """A command that a test sends again, with its id."""
        command, id = {"type": type, **fields}, f"once-{len(self.resent)}"
        self.resent.append({"as": device, "stream": stream, "resend": command, "id": id})
        return await (await self.site.client(device)).submit(stream, command, id)

    async def perform(self, store, scenes, scratch):
        waiting = dict.fromkeys((scene(self) for scene in scenes), FIRST)

        async def go_on(scene):
            waiting[scene] = await anext(scene, None)

        async def act(name):
            await asyncio.gather(*(go_on(scene) for scene in waiting if waiting[scene] == name))

        async def run(name, last, before_last=lambda: None):
            async with serving(store) as self.site:
                self.site.senders = self.senders
                await act(name)
                await asyncio.sleep(2)  # for the letters and timers that no scene waits for
                self.site.node.hub.retire()
                await asyncio.sleep(0.5)
                before_last()
                await act(last)

        await run(FIRST, STOPPING)
        await store.set_time(lambda time: time + A_LONG_WHILE_MS)
        hook = scratch / "sitecustomize.py"  # every new worker runs it first
        hook.write_text("import os; os._exit(1)")
        with patch.dict(os.environ, PYTHONPATH=str(scratch)):
            await run(LATER, LAST, lambda: hook.write_text("import time; time.sleep(60)"))
        assert not any(waiting.values()), "a scene waits for an act that has passed"


class Tournament:
    def __init__(self, stage, scene, **settings):
        self.stage = stage
        self.scene = scene
        self.id = None
        self._settings = {"name": f"Turniej „{scene}”"} | settings
        self._random = Random(scene)

    async def do(self, type, /, who="organiser", **fields):
        await self.stage.do(f"{self.scene}/{who}", self.id, type, **fields)

    async def organiser(self):
        return await self.stage.site.client(f"{self.scene}/organiser")

    async def watch(self):
        return await (await self.organiser()).watch(self.id)

    async def desk(self):
        return await (await self.organiser()).ask(self.id, "desk")

    async def cup(self, id):
        return Cup(self.stage.site, self.scene, await self.watch(), id, self._random.choice)

    async def add_cup(self, name, field, rules=CHECKERS, **setup):
        """With entrants of its own: on devices, unless it is played at tables."""
        setup = {"rules": rules, "name": name, "judged": False, "ready_seconds": 86_400} | setup
        if self.id:
            await self.do("set_up_cup", setup=setup)
        else:
            self.id = self.stage.tournaments[self.scene] = await self.stage.do_once(
                f"{self.scene}/organiser", None, "create_tournament", cups=[setup], **self._settings
            )
        view = (await self.watch()).view
        cup, first = len(view["cups"]) - 1, len(view["entries"])
        names = {n: f"Łucja Żak{n}" for n in range(first, first + field)}
        if setup.get("venue") == "table":
            people = [{"name": name, "cups": [cup], "present": True} for name in names.values()]
            await self.do("add_entries", people=people)
        else:
            for entry, name in names.items():
                await self.do("enter", who=entry, name=name, cups=[cup])
        return await self.cup(cup)

    async def drawn_cup(self, name, field, rules=CHECKERS, **setup):
        cup = await self.add_cup(name, field, rules, **setup)
        await cup.do("draw", phrase="żółw")
        return cup
