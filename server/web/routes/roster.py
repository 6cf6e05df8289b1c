"""The route that previews a list of people, and enters them in a tournament."""

import asyncio
from collections import Counter
from datetime import date

from aiohttp import web
from msgspec.structs import asdict

from engine.ids import CupId
from engine.refusal import Refusal
from engine.stream import Actor
from engine.tournament.commands import AddEntries, NewEntry
from engine.tournament.people.roster import row_fingerprint
from engine.tournament.state import Tournament
from server.files import roster
from server.live.hub import Hub
from server.web import fetching, responses
from server.web.identity import require_organiser

_ORGANISER = Actor("", organiser=True)


class Rosters:
    def __init__(self, hub: Hub, key: str) -> None:
        self._hub = hub
        self._key = key

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/tournaments/{id}/roster", self._roster)]

    async def _roster(self, request: web.Request) -> web.Response:
        """A preview; with `store`, the import as well."""
        require_organiser(request.headers, self._key)
        data = await fetching.body(request, roster.MOST_BYTES)
        read = await asyncio.to_thread(roster.read_roster, data, date.today())
        tournament = await fetching.tournament(self._hub, request.match_info["id"])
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
            answer = await self._hub.execute(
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


def _cups_for(
    tournament: Tournament, person: roster.Person, preferred: list[str]
) -> tuple[CupId, ...]:
    """For each game, the undrawn cup named like their group, or the preferred, or the first."""
    group, chosen = (person.group or "").casefold(), []
    for game in person.games:
        cups = [cup for cup in tournament.cups if cup.game.name == game and cup.status == "entries"]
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
