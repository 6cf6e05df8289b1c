"""Entering and changing an entry are paced, from loopback too."""

import asyncio

import pytest

from server.web.limits import limits
from server.web.limits.addresses import ClientAddress
from server.web.limits.token_bucket import RateLimit
from tests import playing
from tests.playing import CHECKERS
from tests.server.web.limits.conftest import ELSEWHERE, HALL


async def queue_up(raw, stream, id, **command):
    """Sends a command that must wait: the ping sent after it is answered, and it is not."""
    await raw.send({"type": "do", "id": id, "stream": stream, "command": command})
    await raw.ping()
    assert not [message for message in raw.heard if message.get("id") == id]


@pytest.mark.parametrize("source", [HALL, {}], ids=["behind a proxy", "loopback"])
async def test_those_who_enter_wait_in_line_and_nobody_else_waits(
    proxied, arrive, connect, limit, clock, source
):
    limit(ENTERING=RateLimit(100, 1), ENTRANTS_WAITING=2)
    node = await proxied()
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    _, other, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    ala, ola, ela, ula = [await arrive(node, source, letter * 16) for letter in "aoeu"]
    assert (await ala.do(watch.stream, {"type": "enter", "name": " "}))["code"] == "bad_name"
    await ala.give(watch.stream, "enter", name="Ala")  # the refusal gave its turn back

    for raw, name in [(ola, "Ola"), (ela, "Ela"), (ola, "Ola")]:  # a browser sends it again
        await queue_up(raw, watch.stream, name, type="enter", name=name)
    assert (await ola.do(watch.stream, {"type": "check_in"}))["code"] == "too_fast"
    assert (await ula.do(watch.stream, {"type": "enter", "name": "Ula"}))["code"] == "too_fast"

    await ala.give(watch.stream, "check_in", present=False)
    await ula.give(other.stream, "enter", name="Ula")
    await (await arrive(node, ELSEWHERE)).give(watch.stream, "enter", name="Far")
    await (await arrive(node, source, "k" * 16, key=node.key)).give(
        watch.stream, "enter", name="Key"
    )
    for raw in (ola, ela):
        clock.now += 1
        await raw.receive("ack")
    await watch.until(lambda view: len(view["entries"]) == 5)
    names = [entry["name"] for entry in watch.view["entries"]]
    assert names == ["Ala", "Far", "Key", "Ola", "Ela"]


async def test_the_python_client_gets_in_though_the_line_is_full(node, connect, limit):
    limit(ENTERING=RateLimit(50, 1), ENTRANTS_WAITING=2)
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    clients = [await connect(node) for _ in range(6)]
    await asyncio.gather(*(each.send(watch.stream, "enter", name="Ola") for each in clients))
    await watch.until(lambda view: len(view["entries"]) == 6)


async def test_a_loop_of_changes_is_paced_though_it_reconnects(
    proxied, arrive, connect, limit, clock
):
    limit(ENTRY_CHANGES=RateLimit(100, 2))
    node = await proxied()
    organiser, watch, _ = await playing.tournament(connect, node, 1, {"rules": CHECKERS})
    (person,) = (await organiser.ask(watch.stream, "desk"))["people"]
    first, second = [await arrive(node, {}, letter * 16) for letter in "ab"]
    await first.give(watch.stream, "claim_card", code=person["card"])
    await first.give(watch.stream, "check_in", present=False)
    await queue_up(second, watch.stream, "late", type="claim_card", code=person["card"])
    clock.now += 1
    await second.receive("ack")


def test_a_line_is_forgotten_only_once_it_owes_nothing(clock):
    address = ClientAddress("203.0.113.1")
    assert address.pace("t-1", limits.ENTERING).try_acquire()
    address.forget_idle_paces()
    assert not address.idle
    clock.now += 1
    address.forget_idle_paces()
    assert address.idle
