"""The routes that carry files: results out, and whole tournaments both ways."""

import asyncio

from aiohttp import web

from engine.refusal import Refusal
from engine.stream import Actor
from engine.tournament.commands import SetBreak
from engine.tournament.state import Tournament
from server.files import sheets, transfer
from server.files.results import Language, Results
from server.live.hub import Hub
from server.protocol.http_answers import TournamentId
from server.store.interface import Conflict
from server.web import fetching, responses
from server.web.identity import bears, require_organiser
from server.web.limits.capacity import Capacity
from server.web.routes.press import Press

_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_ORGANISER = Actor("", organiser=True)


class Files:
    def __init__(self, hub: Hub, capacity: Capacity, key: str) -> None:
        self._hub = hub
        self._capacity = capacity
        self._press = Press()
        self._key = key

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/tournaments", self._import),
            web.get("/api/tournaments/{id}/export", self._export),
            web.get("/api/tournaments/{id}/results.{format:csv|xlsx}", self._results),
        ]

    def _from_organiser(self, request: web.Request) -> bool:
        return bears(request.headers, self._key)

    async def _tournament(self, request: web.Request) -> Tournament:
        return await fetching.tournament(self._hub, request.match_info["id"])

    async def _results(self, request: web.Request) -> web.Response:
        title = (await self._tournament(request)).settings.name
        language: Language = "en" if request.query.get("lang") == "en" else "pl"
        full, ending = self._from_organiser(request), request.match_info["format"]

        async def write() -> bytes:
            results = Results(await self._tournament(request), language, full)
            if ending == "csv":
                return await asyncio.to_thread(lambda: sheets.write_csv(results.standings()))
            return await asyncio.to_thread(lambda: sheets.write_xlsx(results.sheets()))

        body = await self._press.copy((request.match_info["id"], language, full, ending), write)
        return responses.download(body, _CONTENT_TYPES[ending], title, f".{ending}")

    async def _export(self, request: web.Request) -> web.Response:
        require_organiser(request.headers, self._key)
        tournament = await self._tournament(request)
        logs, now = await fetching.logs(self._hub, tournament.id), self._hub.store.now()
        body = await asyncio.to_thread(transfer.write_transfer, tournament.id, logs, now)
        return responses.download(
            body, "application/json", tournament.settings.name, ".plansza.json"
        )

    async def _import(self, request: web.Request) -> web.Response:
        require_organiser(request.headers, self._key)
        await self._capacity.require_tournament()
        data = await fetching.body(request, transfer.MOST_BYTES)
        appends = await asyncio.to_thread(transfer.read_transfer, data, self._hub.store.now())
        try:
            await self._hub.store.restore(appends)
        except Conflict:
            raise Refusal("already_here", "delete this server's copy first") from None
        await self._hub.reload([append.stream for append in appends])
        tournament: Tournament = (await self._hub.existing(appends[0].stream)).fold.state
        # Its players are not here yet, so no clock may run.
        for cup in sorted({cup for cup, _ in tournament.busy.values()}):
            await self._hub.tell(
                tournament.id, SetBreak(cup, True, reason="technical"), None, _ORGANISER
            )
        return responses.json(TournamentId(tournament.id), 201)
