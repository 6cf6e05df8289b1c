"""Cards and join codes can be guessed only slowly."""

import asyncio
import secrets

import pytest

from server.web.limits.guesses import GuessLimiter
from server.web.limits.token_bucket import RateLimit
from tests import playing
from tests.playing import CHECKERS
from tests.server.web.limits.conftest import ELSEWHERE, HALL
from tests.server.wire import eventually, fetch


@pytest.fixture
def in_line(monkeypatch):
    """Whoever has joined a line for codes."""
    joined, acquire = [], GuessLimiter.acquire
    monkeypatch.setattr(
        GuessLimiter, "acquire", lambda *given: joined.append(given[1]) or acquire(*given)
    )
    return joined


async def served_before(right, wrong, clock):
    """How many wrong guesses are answered before the right one, as turns are given one by one."""

    def done():
        return sum(each.done() for each in wrong)

    while not right.done():
        had = done()
        clock.now += 1 / 64
        await eventually(lambda had=had: right.done() or done() > had)
    return done()


async def test_cards_are_guessed_at_the_pace_and_their_owners_still_get_in(
    proxied, arrive, connect, limit, clock, in_line
):
    limit(WRONG_CARDS=RateLimit(64, 3))
    node = await proxied()
    organiser, watch, _ = await playing.tournament(connect, node, 1, {"rules": CHECKERS})
    card = (await organiser.ask(watch.stream, "desk"))["people"][0]["card"]

    async def claim(source, code):
        raw = await arrive(node, source, secrets.token_hex(16))
        answer = await raw.do(watch.stream, {"type": "claim_card", "code": code})
        return answer.get("code", "in")

    assert [await claim(HALL, card) for _ in range(5)] == ["in"] * 5
    assert [await claim(HALL, "A" * 9) for _ in range(3)] == ["bad_card"] * 3
    wrong = [asyncio.create_task(claim(HALL, "A" * 9)) for _ in range(12)]
    await eventually(lambda: len(in_line) == 12)
    neighbour = asyncio.create_task(claim(HALL, card))
    stranger = asyncio.create_task(claim(ELSEWHERE, card))
    await eventually(lambda: len(in_line) == 14)
    assert not any(each.done() for each in (*wrong, neighbour, stranger))
    assert await served_before(stranger, wrong, clock) <= 2
    assert await served_before(neighbour, wrong, clock) == 12
    assert [await stranger, await neighbour] == ["in", "in"]
    assert {await each for each in wrong} == {"bad_card"}


async def test_a_socket_whose_card_waits_is_still_answered(proxied, arrive, limit):
    limit(WRONG_CARDS=RateLimit(64, 0))
    raw, claim = await arrive(await proxied(), HALL), {"type": "claim_card", "code": "A"}
    await raw.send({"type": "do", "id": "first", "stream": "t-any", "command": claim})
    assert (await raw.do("t-any", claim))["code"] == "too_fast"
    await raw.ping()
    assert "first" not in [message.get("id") for message in raw.heard]


async def test_join_codes_are_guessed_at_the_pace_and_others_still_get_in(
    proxied, connect, limit, clock, in_line
):
    limit(WRONG_JOIN_CODES=RateLimit(64, 3))
    node = await proxied()
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})

    async def look_up(source, code):
        return (await fetch(node, f"/api/codes/{code}", headers=source)).status

    assert [await look_up(HALL, watch.view["code"]) for _ in range(5)] == [200] * 5
    assert [await look_up(HALL, "aaaaaa") for _ in range(3)] == [404] * 3
    wrong = [asyncio.create_task(look_up(HALL, "aaaaaa")) for _ in range(12)]
    await eventually(lambda: len(in_line) == 8 + 12)
    right = asyncio.create_task(look_up(ELSEWHERE, watch.view["code"]))
    await eventually(lambda: len(in_line) == 8 + 13)
    assert not any(each.done() for each in wrong)
    assert await served_before(right, wrong, clock) <= 2
    assert await right == 200
    for each in wrong:
        each.cancel()
