"""The route that previews a list of people, and enters them in a tournament."""

import asyncio
from datetime import date

from aiohttp import web
from msgspec.structs import asdict

from engine.ids import CupId
from engine.refusal import Refusal
from engine.stream import Actor
from engine.structs import Struct
from engine.tournament.commands import AddEntries, NewEntry
from engine.tournament.people.list_plan import plan
from engine.tournament.state import Tournament
from server.files.roster.limits import MOST_BYTES
from server.files.roster.model import Person
from server.files.roster.problems import Problem
from server.files.roster.reader import read_roster
from server.files.roster.sentences import sentence
from server.files.text import named_encoding
from server.live.hub import Hub
from server.web import fetching, responses
from server.web.identity import require_organiser

_ORGANISER = Actor("", organiser=True)


class RosterPerson(Person):
    cups: tuple[CupId, ...]
    known: bool
    """Whether an earlier import has entered this row."""


class RosterProblem(Problem):
    sentence: str


class RosterPreview(Struct):
    people: list[RosterPerson]
    problems: list[RosterProblem]
    ignored: list[str]
    encoding: str | None
    """What the text was read in. Null for a workbook, or a file that gave no rows."""


class Rosters:
    def __init__(self, hub: Hub, key: str) -> None:
        self._hub = hub
        self._key = key
        self._one_at_a_time = asyncio.Lock()  # each workbook takes a process and its memory

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/tournaments/{id}/roster", self._roster)]

    async def _roster(self, request: web.Request) -> web.Response:
        """Answers with a preview. With `?store=`, it also enters the people."""
        require_organiser(request.headers, self._key)
        encoding = named_encoding(request.query.get("encoding"))
        data = await fetching.body(request, MOST_BYTES)
        async with self._one_at_a_time:
            roster = await asyncio.to_thread(read_roster, data, date.today(), encoding)
        tournament = await fetching.tournament(self._hub, request.match_info["id"])
        named = request.query.get("cups", "").split(",")
        preferred = [cup.id for cup in tournament.cups if str(cup.id) in named]
        rows = [_row(person, "present" in request.query) for person in roster.people]
        again = dict.fromkeys(range(len(rows))) if "again" in request.query else None
        planned = (await asyncio.to_thread(plan, tournament, rows, preferred, again)).rows
        people = [
            RosterPerson(**asdict(p), cups=row.person.cups, known=row.person.entry is not None)
            for p, row in zip(roster.people, planned, strict=True)
        ]
        problems = [RosterProblem(**asdict(p), sentence=sentence(p)) for p in roster.problems]
        if key := request.query.get("store"):
            if problems:
                raise Refusal("bad_file", problems[0].sentence)
            await self._enter(tournament, tuple(row.person for row in planned), key)
        return responses.json(RosterPreview(people, problems, roster.ignored, roster.encoding))

    async def _enter(self, tournament: Tournament, entries: tuple[NewEntry, ...], key: str) -> None:
        """`key` makes the command's id, so that an import that is sent twice counts once."""
        answer = await self._hub.execute(
            tournament.id, AddEntries(entries), f"roster:{key[:64]}", _ORGANISER
        )
        if isinstance(answer, Refusal):
            raise answer


def _row(person: Person, present: bool) -> NewEntry:
    born = date.fromisoformat(person.born) if person.born else None
    return NewEntry(person.name, (), born, person.group, present, games=person.games)
