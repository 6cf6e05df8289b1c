"""PDN over HTTP: a game or a cup out, and a file in for the replay viewer."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from engine.checkers.variants import VARIANTS
from engine.refusal import Refusal
from server.files.text import named_encoding
from server.games.checkers.pdn.export import write_logs
from server.games.checkers.pdn.in_cup import in_cup
from server.games.checkers.pdn.model import MOST_BYTES
from server.games.checkers.pdn.reader import as_json
from server.live.hub import Hub
from server.store.interface import DamagedLog
from server.web import fetching, responses

MOST_AT_ONCE = 16
"""The limit on uploads and cup exports, which are held in memory while they wait for a worker."""
ROOMS_A_CALL = 200
"""A large cup is written in parts, so that bots get their turns in the worker between them."""
_PDN = "application/x-pdn; charset=utf-8"


class Pdn:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._busy = 0

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/rooms/{id}/game.pdn", self._game),
            web.get("/api/tournaments/{id}/cups/{cup:[0-9]{1,9}}/games.pdn", self._cup),
            web.post("/api/pdn", self._read),
        ]

    async def _game(self, request: web.Request) -> web.Response:
        room = await fetching.room(self._hub, request.match_info["id"])
        if room.game.name != "checkers":
            raise Refusal("not_found", "no such game of checkers")
        if room.position is None:
            raise Refusal("not_playing", "the game has not started")
        part_in_cup = None
        if (origin := room.setup.origin) and origin.match is not None:
            cup = (await fetching.tournament(self._hub, origin.tournament)).cups[origin.cup]
            part_in_cup = in_cup(cup, origin.match, origin.attempt)
        # One game takes a millisecond or two: less than a wait behind the bots.
        games = write_logs([(room.id, await self._hub.store.read(room.id, 0), part_in_cup)])
        title = " ".join(seated.player.name for seated in room.seats)
        return responses.download(b"".join(text for _, text in games), _PDN, title, ".pdn")

    async def _cup(self, request: web.Request) -> web.Response:
        tournament = await fetching.tournament(self._hub, request.match_info["id"])
        number = int(request.match_info["cup"])
        if number >= len(tournament.cups) or tournament.cups[number].game.name != "checkers":
            raise Refusal("not_found", "no such cup of checkers")
        cup = tournament.cups[number]
        rooms = [
            (tournament.room(cup.id, match.id, game.attempt), in_cup(cup, match.id, game.attempt))
            for match in sorted(cup.matches.values(), key=lambda match: (match.round, match.id))
            for game in match.games
            if game.online
        ]
        games, lost = [], list[DamagedLog]()
        with self._slot():
            for start in range(0, len(rooms), ROOMS_A_CALL):
                part = rooms[start : start + ROOMS_A_CALL]
                logs = await self._hub.store.salvage([room for room, _ in part])
                lost += (DamagedLog(room, log.damaged) for room, log in logs.items() if log.damaged)
                given = [(n, logs[n].rows, cup) for n, cup in part if not logs[n].damaged]
                games += await fetching.in_worker(self._hub, write_logs, given)
        games.sort(key=lambda game: game[0])  # pydraughts stops at a game without moves
        for damage in lost:
            self._hub.damage.report(damage)
            games.append((True, f"% A game is left out: {damage}.\n".encode()))
        title = f"{tournament.settings.name} {cup.setup.name}"
        return responses.download(b"".join(text for _, text in games), _PDN, title, ".pdn")

    async def _read(self, request: web.Request) -> web.Response:
        rules, game = request.query.get("rules") or None, request.query.get("game")
        if rules not in (None, *VARIANTS):
            raise Refusal("malformed", f"rules is one of {', '.join(VARIANTS)}")
        if game is not None and not (game.isdecimal() and len(game) < 10):
            raise Refusal("malformed", "game is a number, from 1")
        encoding = named_encoding(request.query.get("encoding"))
        with self._slot():
            data = await fetching.body(request, MOST_BYTES)
            answer = await fetching.in_worker(
                self._hub, as_json, data, None if game is None else int(game), rules, encoding
            )
        return web.Response(body=answer, content_type="application/json")

    @contextmanager
    def _slot(self) -> Iterator[None]:
        if self._busy >= MOST_AT_ONCE:
            raise Refusal("too_fast", "too many PDN files are being handled; try again")
        self._busy += 1
        try:
            yield
        finally:
            self._busy -= 1
