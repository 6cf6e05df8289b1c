"""Limits on rooms, tournaments and bots."""

import pytest

from plansza import Refused
from server.web.limits import limits
from server.web.limits.token_bucket import RateLimit
from tests import playing
from tests.playing import CHECKERS
from tests.server.web.limits.conftest import ELSEWHERE, HALL, INVITE
from tests.server.wire import fetch


async def test_opening_rooms_is_limited_by_socket_and_by_address(proxied, arrive, limit):
    limit(SOCKET_ROOMS=RateLimit(1, 2), ADDRESS_ROOMS=RateLimit(1, 3))
    node, opened = await proxied(), []
    for number, source in enumerate((HALL, HALL, ELSEWHERE, {})):
        raw = await arrive(node, source, f"{number:016}")
        answers = [(await raw.do(None, INVITE, id)).get("code") for id in "1234"]
        opened.append(answers.count(None))
        assert set(answers) <= {None, "too_fast"}
        if source:
            assert (await raw.do("r-any", {"type": "rematch"}, "5"))["code"] == "too_fast"
    assert opened == [2, 1, 2, 4]


async def test_a_full_server_opens_no_friendly_game_but_still_runs_its_cups(
    node, connect, limit, monkeypatch
):
    limit(OPEN_ROOMS=2, TOURNAMENTS=1)
    monkeypatch.setattr("server.web.limits.capacity.RECOUNT_SECONDS", 0)
    organiser, watch, players = await playing.tournament(
        connect, node, 2, {"rules": CHECKERS, "judged": False}
    )
    rooms = [await organiser.submit(None, INVITE, id) for id in "ab"]
    another = {"type": "create_tournament", "name": "T", "cups": [{"rules": CHECKERS}]}
    for command in (INVITE, INVITE | {"type": "seek"}, another):
        with pytest.raises(Refused, match="too_many"):
            await organiser.submit(None, command)
    assert (await fetch(node, "/api/tournaments", b"{}", node.key)).json["code"] == "too_many"
    assert await organiser.submit(None, INVITE, "b") == rooms[1]
    await organiser.send(watch.stream, "draw", cup=0)
    await playing.start_match(playing.matches(watch)[0], players)

    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)
    await organiser.send(rooms[0], "abandon")
    for command in (INVITE, another):
        assert await organiser.submit(None, command)


async def test_no_bot_game_starts_while_the_bots_are_behind(node, connect, monkeypatch):
    client, play = await connect(node), INVITE | {"type": "play_bot", "level": "easy"}
    room = await client.submit(None, play, "first")
    monkeypatch.setattr(node.hub.workers.search, "waiting", limits.BOT_MOVES_WAITING)
    with pytest.raises(Refused, match="too_many"):
        await client.submit(None, play)
    assert await client.submit(None, play, "first") == room
    assert await client.submit(None, INVITE)
