"""Conversations about the socket itself, friendly games and the queue."""

from tests.compatibility.going_on import plain_move
from tests.compatibility.matching import EACH, wildcard
from tests.compatibility.recorder.games import stroke
from tests.compatibility.recorder.stage import CHECKERS, CHINCZYK, JENGA

PDN = """[Event "Próba"]
[White "Ala"]
[Black "Bartek"]
[GameType "25"]
[Result "0-2"]

1. c3-d4 f6-e5 {wymiana} 2. d4:f6 g7:e5 0-2

[GameType "25"]

1. c3-d4 f6-e5 2. a3-b4 *
"""


class Room:
    def __init__(self, talk, id, devices):
        self.talk = talk
        self.id = id
        self.devices = devices

    @classmethod
    async def friendly(cls, talk, rules):
        id = await talk.do("ala", None, "invite_friend", name="Ala", rules=rules)
        await talk.do("bartek", id, "sit", name="Bartek")
        return await cls(talk, id, ("ala", "bartek")).start()

    async def start(self):
        await self.talk.watch(self.id, *self.devices)
        for device in self.devices:
            await self.talk.do(device, self.id, "ready", entropy="abc")
        self.devices = sorted(self.devices, key=lambda d: self.talk.held(d, self.id)["you"]["seat"])
        return self

    @property
    def view(self):
        return self.talk.view(self.devices[0], self.id)

    async def do(self, seat, type, /, **fields):
        await self.talk.do(self.devices[seat], self.id, type, **fields)

    async def play(self, move, refused=None):
        move = {"type": "move_piece", "move": move} if isinstance(move, str) else move
        turn = self.view["turn"]
        fields = {"decision": turn["decision"], "move": move, "refused": refused}
        await self.do(turn["seat"], "play", until=lambda: not self.view["pending"], **fields)


async def greetings(talk):
    await talk.say("newer", "hello", version=99, token="t" * 16)
    await talk.say("rude", "ping")
    await talk.hello("ala", "organiser")
    await talk.say("ala", "ping")
    await talk.say("ala", "dance")
    await talk.say("ala", "ping", padding="x" * 20_000)
    await talk.say("ala", "watch", stream="x-1")
    await talk.say("ala", "watch", stream="console")
    await talk.do("ala", "r-nosuchroom", "resign", refused="not_found")
    await talk.do("ala", None, "invite_friend", name=" ", rules=CHECKERS, refused="bad_name")
    room = await talk.do("ala", None, "invite_friend", name="Ala", rules={"game": "checkers"})
    await talk.watch(room, "ala")
    await talk.say("ala", "watch", stream=room, seq="<current>")
    await talk.say("ala", "unwatch", stream=room)
    await talk.do("ala", room, "abandon")
    await talk.do("ala", room, "ready", refused="not_playing")
    for path in ("/healthz", "/readyz", "/api/network", "/api/streams/r-nosuchroom"):
        await talk.http(path)
    await talk.http(
        "/api/network",
        key=True,
        loosen=lambda body: wildcard(body) | {"addresses": {EACH: wildcard(body["addresses"][0])}},
    )
    for query in ("", "?game=1", "?game=2&rules=russian", "?rules=martian"):
        await talk.http(f"/api/pdn{query}", PDN)


async def checkers(talk):
    await talk.hello("ala", "bartek", "celina")
    room = await Room.friendly(talk, CHECKERS | {"moves": "brazilian"})
    await talk.do("celina", room.id, "sit", name="Celina", refused="room_full")
    await talk.do("celina", room.id, "resign", refused="forbidden")
    await talk.watch(room.id, "celina")
    await talk.expect_push("ala", room.id, "presence")
    await talk.watch("lobby", "celina")
    await talk.say("celina", "unwatch", stream="lobby")
    opening = {"type": "move_piece", "move": "e3-d4"}
    await room.do(1, "play", decision=0, move=opening, refused="not_your_turn")
    await room.do(0, "play", decision=5, move=opening, refused="stale")
    await room.do(0, "abandon", refused="already_started")
    await room.do(0, "call_judge", refused="not_offered_here")
    await room.play("a1-h8", "illegal_move")
    for move in ("e3-d4", "d6-e5", "a3-b4", "b6-c5"):
        await room.play(move)
    await room.play("g3-h4", "must_capture")
    await room.play("b4:d6", "must_continue")
    await room.play("d4:b6", "must_capture_most")
    await room.play("b4:d6:f4")
    await talk.http(f"/api/rooms/{room.id}/record")
    await room.do(0, "answer_tie", accept=True, refused="no_offer")
    await room.do(0, "offer_tie")
    await room.do(0, "offer_tie", refused="already_offered")
    await room.do(1, "answer_tie", accept=False)
    await room.do(1, "resign")
    await talk.http(f"/api/rooms/{room.id}/replay?from=4")
    await talk.http(f"/api/rooms/{room.id}/review", loosen=wildcard)  # its search may improve
    for seat in (0, 1):
        await room.do(seat, "rematch")
    await talk.watch(room.view["rematch"], "ala")

    room = await Room.friendly(talk, CHECKERS | {"capture": "huff"})
    for move in ("c3-b4", "f6-e5", "b4-c5", "e7-f6"):
        await room.play(move)
    await room.play("a3-b4", "must_huff")
    await room.play({"type": "huff", "square": "d6"})


async def chinczyk(talk):
    await talk.hello("ala", "bartek", "celina")
    id = await talk.do("ala", None, "invite_friend", name="Ala", rules=CHINCZYK, listed=False)
    await talk.do("bartek", id, "sit", name="Bartek")
    await talk.watch(id, "celina")
    colour = talk.view("celina", id)["colours"][1]
    await talk.do("ala", id, "ready", colour=colour)
    await talk.do("bartek", id, "ready", colour=colour, refused="colour_taken")
    room = await Room(talk, id, ("ala", "bartek")).start()
    await room.play({"type": "move_pawn", "pawn": 0}, "must_roll")
    while not (room.view["position"]["die"] and room.view["position"]["bound"] is not None):
        await room.play(plain_move(room.view["position"]))
    await room.play({"type": "roll"}, "must_move")
    await room.play({"type": "move_pawn", "pawn": 1 - room.view["position"]["bound"]}, "pawn_bound")
    await talk.expect_push("celina", id, "odds")
    await room.do(0, "resign")
    await talk.http(f"/api/rooms/{id}/review")

    id = await talk.do("ala", None, "play_bot", name="Ala", rules=CHINCZYK, level="perfect")
    await talk.watch(id, "ala")


async def jenga(talk):
    await talk.hello("ala", "bartek")
    room = await Room.friendly(talk, JENGA)
    await room.play({"type": "place", "slot": 1}, "must_take")
    await room.play(stroke(17, 1, 10), "too_high")
    await room.play({"type": "try_block", "level": 15, "slot": 1})
    await room.play(stroke(15, 1, 8))
    await room.play(stroke(14, 1, 8), "must_push_back")
    await room.play({"type": "push_back"})
    await room.play(stroke(15, 1, 55))
    await room.play({"type": "push_back"}, "block_chosen")
    await room.play(stroke(15, 1, 100))
    await room.play(stroke(14, 1, 8), "must_place")
    await room.play({"type": "place", "slot": 1, "offset": 1, "angle": -1})


async def gentle_stroke(talk):
    await talk.hello("ala", "bartek")
    room = await Room.friendly(talk, JENGA)
    gentle = {"type": "gentle_stroke", "slot": 1, "direction": 1, "distance": 100}
    await room.play(gentle | {"level": 17}, "too_high")
    await room.play(gentle | {"level": 15})


async def queue(talk):
    await talk.hello("ala", "bartek")
    queue = await talk.do("ala", None, "seek", name="Ala", rules=CHECKERS)
    await talk.do("ala", queue, "leave_queue")
    await talk.watch(queue, "ala", "bartek")
    await talk.do("ala", None, "seek", name="Ala", rules=CHECKERS)

    def room():
        return talk.held("ala", queue)["you"]["room"]

    await talk.do("bartek", None, "seek", name="Bartek", rules=CHECKERS, until=room)
    await talk.watch(room(), "ala")
