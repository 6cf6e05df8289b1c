"""The route that previews a list of people, and enters them in a tournament."""

import asyncio
from datetime import date

import msgspec
from aiohttp import web

from engine.games import GAMES
from engine.refusal import Refusal
from engine.stream import ORGANISER
from engine.tournament.state import Tournament
from server.files.roster.cells.game_names import also_knowing
from server.files.roster.limits import MOST_BYTES
from server.files.roster.model import Roster
from server.files.roster.reader import read_roster
from server.files.roster.sentences import sentence
from server.files.text import named_encoding
from server.live.hub import Hub
from server.web import fetching, responses
from server.web.identity import require_organiser
from server.web.routes.roster.plan import Import, RosterChoices, plan_import
from server.web.routes.roster.preview import RosterPreview, preview_of
from server.web.routes.roster.review import RosterReview, review_of

MOST_CHOICE_BYTES = 2**20
_MOST_PLANS = 3


class Rosters:
    def __init__(self, hub: Hub, key: str) -> None:
        self._hub = hub
        self._key = key
        self._one_at_a_time = asyncio.Lock()  # each workbook takes a process and its memory

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/tournaments/{id}/roster", self._roster)]

    async def _roster(self, request: web.Request) -> web.Response:
        """Answers with a preview or a review. With `?store=`, it also does what that shows."""
        require_organiser(request.headers, self._key)
        encoding = named_encoding(request.query.get("encoding"))
        choices, data = await _upload(request)
        # The lock also keeps two imports of one list from both finding everybody new.
        async with self._one_at_a_time:
            today = date.today()
            cups = (await fetching.tournament(self._hub, request.match_info["id"])).active_cups
            with also_knowing({c.game.name: c.game.title.pl for c in cups if c.game not in GAMES}):
                roster = await asyncio.to_thread(
                    read_roster, data, today, encoding, choices.reading
                )
            planned, answer = await self._plan(request, roster, choices)
            if key := request.query.get("store"):
                _require_as_seen(planned, answer, choices)
                command = planned.command("present" in request.query, choices.remove)
                # The command's id makes an import that is sent twice count once.
                await self._hub.require(
                    planned.tournament.id, command, f"roster:{key[:64]}", ORGANISER
                )
        return responses.compressed_json(await asyncio.to_thread(msgspec.json.encode, answer))

    async def _plan(
        self, request: web.Request, roster: Roster, choices: RosterChoices
    ) -> tuple[Import, RosterPreview | RosterReview]:
        """Before storing, it plans again if somebody entered or a cup was drawn meanwhile."""
        query, stream = request.query, request.match_info["id"]

        def plan(tournament: Tournament) -> tuple[Import, RosterPreview | RosterReview]:
            named = query.get("cups", "").split(",")
            preferred = [cup.id for cup in tournament.cups if str(cup.id) in named]
            planned = plan_import(tournament, roster, choices, preferred, "again" in query)
            return planned, review_of(planned) if "review" in query else preview_of(planned)

        now = await fetching.tournament(self._hub, stream)
        for _ in range(_MOST_PLANS):
            planned, answer = await asyncio.to_thread(plan, now)
            now = await fetching.tournament(self._hub, stream)
            unchanged = _people_and_cups(now) == _people_and_cups(planned.tournament)
            if unchanged or "store" not in query:
                break
        return planned, answer


def _people_and_cups(tournament: Tournament) -> object:
    return len(tournament.entries), [(cup.setup, cup.status) for cup in tournament.cups]


async def _upload(request: web.Request) -> tuple[RosterChoices, bytes]:
    """With `?review`, a line of JSON with the organiser's choices comes before the list."""
    if "review" not in request.query:
        return RosterChoices(), await fetching.body(request, MOST_BYTES)
    body = await fetching.body(request, MOST_CHOICE_BYTES + MOST_BYTES)
    line, _, data = body.partition(b"\n")
    if len(line) > MOST_CHOICE_BYTES:
        raise Refusal("too_large", f"the choices have more than {MOST_CHOICE_BYTES >> 20} MB")
    try:
        return msgspec.json.decode(line, type=RosterChoices), data
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", f"the first line must hold the choices: {error}") from None


def _require_as_seen(
    planned: Import, answer: RosterPreview | RosterReview, choices: RosterChoices
) -> None:
    if planned.roster.problems:
        raise Refusal("bad_file", sentence(planned.roster.problems[0]))
    changed = isinstance(answer, RosterReview) and choices.plan not in (None, answer.plan)
    if changed or not set(choices.remove).issubset(planned.missing):
        raise Refusal("stale", "the import would no longer do what its review showed")
