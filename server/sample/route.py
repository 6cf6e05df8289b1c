"""The route that makes the sample tournament."""

import asyncio
import time
from typing import Annotated

import msgspec
from aiohttp import web

from engine.games import Rules
from engine.ids import CupId
from engine.names import TITLE_LIMIT, clean_name
from engine.server_settings import SETTINGS_ID, RememberSample
from engine.stream import Actor, stream_id
from engine.structs import Struct, Tagged, Text
from engine.tournament.commands import Configure, CreateTournament, Enter
from engine.tournament.state import CupSetup
from server.games.extras import all_extras
from server.live.hub import Hub
from server.protocol.http_answers import TournamentId
from server.sample.players import PERSON_PREFIX
from server.web import fetching, responses
from server.web.identity import require_organiser
from server.web.limits.capacity import Capacity
from server.web.limits.limits import MESSAGE_BYTES

PLAYERS_A_CUP = 6
MOST_PLAYERS = 60
FIRST_DRAW_MS = 15_000
"""Time to open the hall screen."""
BETWEEN_DRAWS_MS = 40_000
"""So that the hall screen shows each draw before its games are far on."""


class _Order(Struct):
    """The names come from the console, which knows the organiser's language."""

    name: Text
    players: Annotated[list[Text], msgspec.Meta(min_length=PLAYERS_A_CUP, max_length=MOST_PLAYERS)]


def routes(hub: Hub, key: str) -> list[web.RouteDef]:
    one_at_a_time = asyncio.Lock()

    async def sample(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        order = await fetching.json_body(request, _Order, MESSAGE_BYTES)
        async with one_at_a_time:
            earlier = (await hub.settings()).sample
            if earlier and await hub.tournament(earlier):
                return responses.json(TournamentId(earlier))
            # The key is mixed in, since whoever can work out a tournament's id can open it.
            stream = stream_id("t", key, "sample", earlier)
            await _create(hub, stream, order)
            return responses.json(TournamentId(stream), 201)

    return [web.post("/api/sample", sample)]


async def _create(hub: Hub, stream: str, order: _Order) -> None:
    """One cup for each game that can be played here, while the names last."""

    async def give(to: str, command: Tagged, person: str = PERSON_PREFIX) -> None:
        await hub.require(to, command, actor=Actor(person, organiser=True))

    title, names = clean_name(order.name, TITLE_LIMIT), list(map(clean_name, order.players))
    games = [game for game in all_extras() if game not in hub.missing_games]
    first_draw = int(time.time() * 1000) + FIRST_DRAW_MS
    cups = tuple(
        CupSetup(
            msgspec.convert({"game": game}, Rules),
            judged=False,
            venue="online",
            starts_at=first_draw + number * BETWEEN_DRAWS_MS,
        )
        for number, game in enumerate(games[: len(names) // PLAYERS_A_CUP])
    )
    await Capacity(hub).require_tournament()
    await give(SETTINGS_ID, RememberSample(stream))
    await give(stream, CreateTournament(title, cups))
    for number, name in enumerate(names[: len(cups) * PLAYERS_A_CUP]):
        entering = Enter(name, (CupId(number // PLAYERS_A_CUP),), namesake=True)
        await give(stream, entering, f"{PERSON_PREFIX}{number}")
    await give(stream, Configure(entries_open=False))
