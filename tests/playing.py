"""Setting up and playing games through the Python client."""

from random import Random

from server.games.extras import extras_of
from server.node import Node
from tests.server.wire import settled

CHECKERS = {"game": "checkers"}
CHINCZYK = {"game": "chinczyk"}


async def friendly(connect, server, rules=CHECKERS):
    """A started game: each player's client and watch, the first mover's first."""
    host, guest = await connect(server), await connect(server)
    room = await host.send(None, "invite_friend", name="Ala", rules=rules)
    await guest.send(room, "sit", name="Bartek")
    return await start(room, host, guest)


async def start(room, *clients):
    """Both say that they are ready. Returns their clients and watches, in the order of seats."""
    seats = [(client, await client.watch(room)) for client in clients]
    for client in clients:
        await client.send(room, "ready")
    for _, watch in seats:
        await watch.until(lambda view: view["phase"] != "waiting")
    return sorted(seats, key=lambda seat: seat[1].you["seat"])


async def move(seats, random=None):
    """Makes a legal move for whoever's turn it is, and waits until both have seen it."""
    client, room = seats[seats[0][1].view["turn"]["seat"]]
    script = extras_of(room.view["rules"]["game"]).script
    await client.play(room, script.choose(room.view["position"], random or Random(0)))
    for _, watch in seats:
        await watch.reach(room.seq)


async def tournament(connect, server, players, *cups, listed=True):
    """The organiser, the organiser's watch, and the players' clients by entry."""
    organiser = await connect(server, organiser=True)
    stream = await organiser.send(
        None, "create_tournament", name="Turniej", cups=cups, listed=listed
    )
    clients = [await connect(server) for _ in range(players)]
    for number, client in enumerate(clients):
        await client.send(stream, "enter", name=f"Gracz {number}")
    return organiser, await organiser.watch(stream), clients


async def start_match(match, clients):
    return await start(match["room"], *(clients[side["entry"]] for side in match["sides"]))


def matches(watch, status=None, cup=0):
    return [m for m in watch.view["cups"][cup]["matches"] if status in (None, m["status"])]


async def half_played(connect, server):
    """A cup with one game finished and one in progress."""
    cup = {"rules": CHINCZYK, "judged": False}
    organiser, watch, clients = await tournament(connect, server, 6, cup)
    await organiser.send(watch.stream, "update_entry", entry=0, name="Niepowtarzalna Łucja")
    await organiser.send(watch.stream, "draw", cup=0)
    finished, live, _ = matches(watch, "called")
    (loser, _), _ = await start_match(finished, clients)
    await loser.send(finished["room"], "resign")
    seats = await start_match(live, clients)
    await move(seats)
    await watch.until(lambda _: matches(watch, "finished") and matches(watch, "playing"))
    if isinstance(server, Node):  # or a letter that is still on its way would change the logs
        rooms = server.hub.stream(watch.stream).snapshot.state.rooms
        await settled(server, watch.stream, *rooms)
    return organiser, watch, seats
