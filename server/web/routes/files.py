"""The routes that carry files: rosters in, results out, and whole tournaments both ways."""

import asyncio
from collections import Counter
from datetime import date

from aiohttp import web
from msgspec.structs import asdict

from engine.refusal import Refusal
from engine.stream import Actor
from engine.tournament.commands import AddEntries, NewEntry, SetBreak
from engine.tournament.people.roster import row_fingerprint
from engine.tournament.state import Tournament
from server.files import roster, sheets, transfer
from server.files.results import Language, Results
from server.live.hub import Hub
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
            web.post("/api/tournaments/{id}/roster", self._roster),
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

    async def _roster(self, request: web.Request) -> web.Response:
        """A preview; with `store`, the import as well."""
        require_organiser(request.headers, self._key)
        data = await fetching.body(request, roster.MOST_BYTES)
        read = await asyncio.to_thread(roster.read_roster, data, date.today())
        tournament = await self._tournament(request)
        preferred = request.query.get("cups", "").split(",")
        cups = [_cups_for(tournament, person, preferred) for person in read.people]
        known = _already_entered(tournament, read.people)
        if key := request.query.get("store"):
            if read.problems:
                raise Refusal("bad_file", read.problems[0].sentence)
            people = tuple(
                NewEntry(
                    p.name,
                    chosen,
                    date.fromisoformat(p.born) if p.born else None,
                    p.group,
                    "present" in request.query,
                )
                for p, chosen, entered in zip(read.people, cups, known, strict=True)
                if not entered or "again" in request.query
            )
            answer = await self._hub.tell(
                tournament.id, AddEntries(people), f"roster:{key[:64]}", _ORGANISER
            )
            if isinstance(answer, Refusal):
                raise answer
        rows = zip(read.people, cups, known, strict=True)
        return responses.json(
            {
                "people": [asdict(p) | {"cups": chosen, "known": k} for p, chosen, k in rows],
                "problems": [asdict(p) | {"sentence": p.sentence} for p in read.problems],
                "ignored": read.ignored,
            }
        )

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
        return responses.json({"id": tournament.id}, 201)


def _cups_for(
    tournament: Tournament, person: roster.Person, preferred: list[str]
) -> tuple[int, ...]:
    """For each game, the undrawn cup named like their group, or the preferred, or the first."""
    group, chosen = (person.group or "").casefold(), []
    for game in person.games:
        cups = [cup for cup in tournament.cups if cup.game == game and cup.status == "entries"]
        named = [cup for cup in cups if group and cup.setup.name.casefold() == group]
        picked = [cup for cup in cups if str(cup.id) in preferred]
        chosen += [cup.id for cup in (named or picked or cups)[:1]]
    return tuple(sorted(chosen))


def _already_entered(tournament: Tournament, people: list[roster.Person]) -> list[bool]:
    """So that a list that has grown can be uploaded again. Each entry accounts for one row."""
    entered = Counter(entry.listed_as for entry in tournament.entries.values())
    known = []
    for person in people:
        row = row_fingerprint(person.name, person.born, person.group)
        known.append(entered[row] > 0)
        entered[row] -= 1
    return known
