"""The route that previews a list of people, and enters them in a tournament."""

import asyncio
from collections import Counter
from datetime import date

from aiohttp import web
from msgspec.structs import asdict

from engine.ids import CupId
from engine.refusal import Refusal
from engine.stream import Actor
from engine.structs import Struct
from engine.tournament.commands import AddEntries, NewEntry
from engine.tournament.people.roster import row_fingerprint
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
        preferred = request.query.get("cups", "").split(",")
        known = _already_entered(tournament, roster.people)
        people = [
            RosterPerson(**asdict(p), cups=_cups_for(tournament, p, preferred), known=entered)
            for p, entered in zip(roster.people, known, strict=True)
        ]
        problems = [RosterProblem(**asdict(p), sentence=sentence(p)) for p in roster.problems]
        if key := request.query.get("store"):
            if problems:
                raise Refusal("bad_file", problems[0].sentence)
            wanted = [person for person in people if not person.known or "again" in request.query]
            await self._enter(tournament, wanted, "present" in request.query, key)
        return responses.json(RosterPreview(people, problems, roster.ignored, roster.encoding))

    async def _enter(
        self, tournament: Tournament, people: list[RosterPerson], present: bool, key: str
    ) -> None:
        """`key` makes the command's id, so that an import that is sent twice counts once."""
        entries = tuple(
            NewEntry(
                p.name, p.cups, date.fromisoformat(p.born) if p.born else None, p.group, present
            )
            for p in people
        )
        answer = await self._hub.execute(
            tournament.id, AddEntries(entries), f"roster:{key[:64]}", _ORGANISER
        )
        if isinstance(answer, Refusal):
            raise answer


def _cups_for(tournament: Tournament, person: Person, preferred: list[str]) -> tuple[CupId, ...]:
    """For each game, the undrawn cup named like their group, or the preferred, or the first."""
    group, chosen = (person.group or "").casefold(), []
    for game in person.games:
        cups = [cup for cup in tournament.cups if cup.game.name == game and cup.status == "entries"]
        named = [cup for cup in cups if group and cup.setup.name.casefold() == group]
        picked = [cup for cup in cups if str(cup.id) in preferred]
        chosen += [cup.id for cup in (named or picked or cups)[:1]]
    return tuple(sorted(chosen))


def _already_entered(tournament: Tournament, people: list[Person]) -> list[bool]:
    """Which rows are entered already, one row for each entry, so a list can grow and be resent."""
    entered = Counter(entry.listed_as for entry in tournament.entries.values())
    known = []
    for person in people:
        row = row_fingerprint(person.name, person.born, person.group)
        known.append(entered[row] > 0)
        entered[row] -= 1
    return known
