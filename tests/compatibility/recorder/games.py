"""Games outside cups, and the queue."""

import asyncio
from random import Random

from tests.compatibility.recorder.stage import CHECKERS, CHINCZYK, JENGA, LAST, LATER

ALA, BARTEK = "friends/Ala", "friends/Bartek"


def _random_move(view, random):
    position = view["position"]
    if "fen" in position:
        if position["offenders"]:
            return {"type": "huff", "square": random.choice(position["offenders"])}
        return {"type": "move_piece", "move": random.choice(position["options"])}
    if "pawns" in position:
        if position["die"] is None:
            return {"type": "roll"}
        return {"type": "move_pawn", "pawn": random.choice(position["options"])["pawn"]}
    if position["landing"]:
        return {"type": "place", "slot": position["landing"]["slots"][0], "offset": 2, "angle": -1}
    # A harmless block first, and then a whole level.
    level, slot = [(12, 1), (9, 0), (9, 1), (9, 2)][position["turns"]]
    return stroke(level, slot, 100)


def stroke(level, slot, distance):
    hand = {"direction": 1, "distance": distance, "speed": 200, "force": 40}
    return {"type": "stroke", "level": level, "slot": slot, **hand}


class Game:
    """`devices` are by seat, with None for a bot."""

    def __init__(self, stage, room, devices):
        self.stage = stage
        self.room = room
        self.devices = devices
        self._random = Random(room)

    @classmethod
    async def started(cls, stage, room, *people):
        for device in people:
            await stage.do(device, room, "ready", entropy="abc", age=10 + len(device))
        seats = {(await stage.site.you(device, room))["seat"]: device for device in people}
        return cls(stage, room, [seats.get(seat) for seat in range(max(2, len(people)))])

    @classmethod
    async def friendly(cls, stage, rules, listed=True):
        room = await stage.do(ALA, None, "invite_friend", name="Ala", rules=rules, listed=listed)
        await stage.do(BARTEK, room, "sit", name='Bartek "Żuk"')
        return await cls.started(stage, room, ALA, BARTEK)

    @classmethod
    async def against_bot(cls, stage, rules, level):
        room = await stage.do(ALA, None, "play_bot", name="Ala", rules=rules, level=level)
        return await cls.started(stage, room, ALA)

    async def do(self, seat, type, /, **fields):
        await self.stage.do(self.devices[seat], self.room, type, **fields)

    async def until(self, condition):
        return await self.stage.site.view(self.room, condition)

    async def ready_view(self):
        return await self.until(
            lambda v: not v["turn"] or (self.devices[v["turn"]["seat"]] and not v["pending"])
        )

    async def move(self, move=None):
        view = await self.ready_view()
        if turn := view["turn"]:
            move = move or _random_move(view, self._random)
            await self.do(turn["seat"], "play", decision=turn["decision"], move=move)
        return bool(turn)

    async def play(self, moves=10_000):
        while moves and await self.move():
            moves -= 1
        return await self.ready_view()


async def checkers(stage):
    for rules in ({"moves": "brazilian"}, {"moves": "english", "clock": None}, {}):
        await (await Game.friendly(stage, CHECKERS | rules)).play()
    huffed = False
    while not huffed:
        game = await Game.friendly(stage, CHECKERS | {"capture": "huff", "crowning": "at-end"})
        huffed = any(each["play"]["type"] == "huffed" for each in (await game.play(60))["history"])

    game = await Game.friendly(stage, CHECKERS)
    await game.do(0, "offer_tie")
    await game.do(1, "answer_tie", accept=False)
    await game.play(3)
    await stage.do_once(ALA, game.room, "resign")
    for seat in (0, 1):
        await game.do(seat, "rematch")
    rematch = (await game.until(bool))["rematch"]
    await stage.site.view(rematch)
    game = await Game.started(stage, rematch, ALA, BARTEK)
    await game.play(5)
    await game.do(0, "offer_tie")

    await Game.friendly(stage, CHECKERS | {"clock": {"seconds": 1, "increment": 0}})
    await Game.friendly(stage, CHECKERS | {"clock": None}, listed=False)  # lost by absence
    await stage.do(ALA, None, "invite_friend", name="Ala", rules=CHECKERS)
    await stage.do(
        ALA, await stage.do(ALA, None, "invite_friend", name="Ala", rules=JENGA), "abandon"
    )
    await asyncio.sleep(6)  # the absence is noticed
    yield


async def chinczyk(stage):
    idle = await Game.friendly(stage, {"game": "chinczyk", "turn_seconds": 1})
    await (await Game.friendly(stage, CHINCZYK)).play()
    await (await Game.friendly(stage, CHINCZYK | {"six": "any-pawn"})).play(40)
    while "pawn_moved" not in str((await idle.until(lambda view: view["outcome"]))["history"]):
        idle = await Game.friendly(stage, {"game": "chinczyk", "turn_seconds": 1})
    yield


async def jenga(stage):
    game = await Game.friendly(stage, JENGA)
    for move in (
        {"type": "try_block", "level": 5, "slot": 1},
        stroke(7, 1, 8),
        {"type": "push_back"},
    ):
        await game.move(move)
    assert (await game.play())["position"]["fell"]
    game = await Game.friendly(stage, JENGA)
    yield LATER
    await game.move(stroke(7, 1, 8))
    assert (await game.ready_view())["history"] == [], "it was not given back"
    yield LAST
    await game.move(stroke(7, 1, 8))


async def bots(stage):
    game = await Game.against_bot(stage, CHINCZYK, "easy")
    await game.play(3)
    await stage.do(ALA, game.room, "resign")
    game = await Game.against_bot(stage, JENGA, "careless")
    await game.play(2)
    await stage.do(ALA, game.room, "resign")
    failing, thinking = [
        await Game.against_bot(stage, CHECKERS, level) for level in ("hard", "easy")
    ]
    await failing.ready_view()
    await thinking.play(2)
    await stage.do(ALA, thinking.room, "offer_tie")
    yield LATER
    assert (await failing.play(1))["outcome"]["reason"] == "resignation"
    yield LAST
    await thinking.move()


async def queue(stage):
    async def seek(name):
        return await stage.do(f"queue/{name}", None, "seek", name=name, rules=CHECKERS)

    async def pair(*names):
        watches = []
        for name in names:
            watches.append(await (await stage.site.client(f"queue/{name}")).watch(await seek(name)))
        await watches[0].until(lambda _: watches[0].you["room"])
        await stage.site.view(room := watches[0].you["room"])
        await stage.do(f"queue/{names[0]}", room, "ready")

    await pair("Ala", "Bartek")
    await stage.do("queue/Celina", await seek("Celina"), "leave_queue")
    stream = await seek("Darek")  # who does not watch, and is dropped
    yield LATER
    await stage.site.view(stream, lambda view: not view["waiting"])
    await pair("Ewa", "Franek")
    await seek("Gosia")
