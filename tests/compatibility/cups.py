"""Running a cup through wire commands. Entry n of a scene is on the device "scene/n"."""

import asyncio

from tests.compatibility.site import PATIENCE_SECONDS


def players(match):
    return [side["entry"] for side in match["sides"]]


class Cup:
    """`pick` chooses the winner among a match's players."""

    def __init__(self, site, scene, watch, id, pick=min):
        self.site = site
        self.scene = scene
        self.watch = watch
        self.id = id
        self.pick = pick

    @property
    def view(self):
        return self.watch.view["cups"][self.id]

    @property
    def live(self):
        return [m for m in self.view["matches"] if m["status"] in ("called", "playing")]

    def device(self, entry):
        return f"{self.scene}/{entry}"

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.watch.until(lambda _: condition(self.view))

    async def do(self, type, /, who="organiser", **fields):
        await self.site.do(self.device(who), self.watch.stream, type, cup=self.id, **fields)

    async def at_table(self, type, match, /, **fields):
        await self.do(type, match=match["id"], attempt=match["attempt"], **fields)

    async def correct(self, match, winner):
        client = await self.site.client(self.device("organiser"))
        asked = await client.ask(self.watch.stream, "preview_correction", cup=self.id, match=match)
        await self.do("correct", match=match, winner=winner, voids=asked["voids"], reason="mistake")

    async def start(self, match):
        """Returns the room's devices, by seat."""
        room = await self.site.view(match["room"], lambda view: view["pause"] != "break")
        if room["phase"] == "waiting":
            for entry in players(match):
                await self.site.do(self.device(entry), room["id"], "ready", entropy=f"e{entry}")
            room = await self.site.view(room["id"])
        return [self.device(seat["entry"]) for seat in room["seats"]]

    async def finish(self, match, winner):
        """Ends the match's present game. With no winner it is a tie."""
        games = len(match["games"])
        if match["table"]:
            await self.at_table("report_result", match, winner=winner)
        else:
            first, second = await self.start(match)
            if winner is None:
                await self.site.do(first, match["room"], "offer_tie")
                await self.site.do(second, match["room"], "answer_tie", accept=True)
            else:
                loser = sum(players(match)) - winner
                await self.site.do(self.device(loser), match["room"], "resign")
        await self.until(lambda view: len(view["matches"][match["id"]]["games"]) > games)

    async def next_match(self):
        await self.until(lambda view: view.get("pairing") != "working")
        if not self.live:
            await self.do("start_round", round=self.view["next_round"])
        return self.live[0]

    async def play(self, matches=1):
        for _ in range(matches):
            match = await self.next_match()
            await self.finish(match, self.pick(players(match)))

    async def play_out(self):
        if self.view["on_break"]:
            await self.do("set_break", on_break=False)
        while self.view["status"] in ("running", "tied"):
            await (
                self.play() if self.view["status"] == "running" else self.do("break_tie", by="lot")
            )
