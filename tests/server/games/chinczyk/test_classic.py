"""A classic game for three through real sockets, across a restart."""

from contextlib import AsyncExitStack, asynccontextmanager, suppress

from plansza import Client, Refused
from server.node import running
from server.verify.report import verify
from tests import playing
from tests.server.wire import eventually, fetch

RULES = {"game": "chinczyk", "classic": {"players": 3, "pawns": 2}}
NAMES = ("Ala", "Bartek", "Celina")
SEED = "18" * 32
"""Its game's winner comes home with a six."""


@asynccontextmanager
async def table(folder):
    async with running("127.0.0.1", 0, folder, lambda _: SEED) as node, AsyncExitStack() as stack:
        clients = (Client(node.local_address, token=name * 8) for name in (*NAMES, "Observer"))
        yield node, [await stack.enter_async_context(client) for client in clients]


def classic(seats):
    return seats[0][1].view["position"]["classic"]


async def play_until(seats, condition):
    while not condition():
        client, room = seats[classic(seats)["turn"]]
        move = {"type": "roll"}
        if options := room.view["position"]["options"]:
            move = {"type": "move_pawn", "pawn": max(options, key=lambda each: each["to"])["pawn"]}
        with suppress(Refused):  # the server may have made a forced move first
            await client.play(room, move)
        for _, watch in seats:
            await watch.reach(room.seq)


async def test_three_play_for_their_places_which_survive_restarts(tmp_path):
    async with table(tmp_path) as (node, (host, *guests, observer)):
        room = await host.send(None, "invite_friend", name=NAMES[0], rules=RULES)
        for guest, name in zip(guests, NAMES[1:], strict=True):
            await guest.send(room, "sit", name=name)
        seats, seen = await playing.start(room, host, *guests), await observer.watch(room)
        await eventually(lambda: (seen.watching, seen.online) == (1, [True] * 3))
        (listed,) = (await fetch(node, "/api/streams/lobby")).json["rooms"]
        assert sorted(listed["players"]) == list(NAMES)

        await play_until(seats, lambda: classic(seats)["forced"] is not None)
        for _, watch in seats:
            await watch.until(lambda view: view["history"][-1]["play"].get("forced"))
        await play_until(seats, lambda: classic(seats)["places"])
        before = await seen.reach(seats[0][1].seq)
        (first,) = classic(seats)["places"]
        assert (before["history"][-2]["play"]["die"], seen.odds) == (6, None)

    async with table(tmp_path) as (node, (*players, _)):
        seats = [(client, await client.watch(room)) for client in players]
        seats.sort(key=lambda seat: seat[1].you["seat"])
        assert seats[0][1].view["position"] == before["position"]
        await play_until(seats, lambda: seats[0][1].view["outcome"])
        ended = seats[0][1].view
        assert first["seat"] not in {e["seat"] for e in ended["history"][len(before["history"]) :]}

    async with table(tmp_path) as (node, _):
        outcome = (await fetch(node, f"/api/streams/{room}")).json["outcome"]
        assert outcome == ended["outcome"]
        assert outcome["order"][:2] == [e["seat"] for e in ended["position"]["classic"]["places"]]
        replay = (await fetch(node, f"/api/rooms/{room}/replay")).json
        assert replay["positions"][-1] == ended["position"]
        report = verify((await fetch(node, f"/api/rooms/{room}/record")).body)
        assert (report.verdict, report.tally.moves) == ("ok", len(ended["history"]))
        review = (await fetch(node, f"/api/rooms/{room}/review")).json
        assert review["code"] == "not_offered_here" and "no exact odds" in review["detail"]
