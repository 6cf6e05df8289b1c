"""A friendly game between two of a benchmark's clients."""

import contextlib
from collections.abc import AsyncIterator

from plansza import Client, Watch

Seats = list[tuple[Client, Watch]]


@contextlib.asynccontextmanager
async def friendly(host: Client, guest: Client, game: str) -> AsyncIterator[Seats]:
    """A started game: each player's client and watch, in the order of seats."""
    stream = await host.send(None, "invite_friend", name="Ala", rules={"game": game})
    await guest.send(stream, "sit", name="Bartek")
    seats = [(client, await client.watch(stream)) for client in (host, guest)]
    for client, _ in seats:
        await client.send(stream, "ready")
    await seats[0][1].reach(seats[1][1].seq)
    yield sorted(seats, key=lambda seat: seat[1].you["seat"])
    for client, watch in seats:
        await client.unwatch(watch)
