import asyncio
import contextlib
import re

import msgpack
import pytest
from playwright.async_api import expect

from tests.browser.support.actions import at_decision, button, get_ready, invite, tap_move
from tests.browser.support.reflow import usable

pytestmark = pytest.mark.still


class BadWifi:
    """Loses the frames that a test names, once each; or all of them, as a dead socket does."""

    def __init__(self):
        self.lose = []
        self.sockets = []
        self.dead = []

    async def attach(self, page):
        await page.route_web_socket("**/ws", self._route)

    def _route(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)
        socket.on_message(lambda frame: self._carry(socket, frame, server))
        server.on_message(lambda frame: self._carry(socket, frame, socket))

    def _carry(self, socket, frame, to):
        kind = msgpack.unpackb(frame)["type"]
        if kind in self.lose:
            self.lose.remove(kind)
        elif socket not in self.dead:
            to.send(frame)


async def test_a_move_counts_once_through_a_lost_frame_a_lost_answer_or_a_dead_socket(node, visit):
    wifi = BadWifi()
    white, black = await get_ready(*await invite(visit, node, "checkers", before=wifi.attach))
    wifi.dead = list(wifi.sockets)  # as in a locked phone
    await tap_move(white, "a3-b4")
    for page in (white, black):
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(black.get_by_text("Your turn")).to_be_visible()
    assert len(wifi.sockets) == len(wifi.dead) + 2
    await at_decision(white, 1)

    wifi.lose = ["do"]
    await tap_move(black, "h6-g5")
    await expect(black.locator(".unconfirmed")).to_be_visible()
    await expect(black.get_by_text("Sending your move")).to_be_visible()
    await at_decision(white, 2)
    await at_decision(black, 2)
    wifi.lose = ["ack", "patch", "patch"]
    await tap_move(white, "b4-a5")
    await expect(white.locator(".unconfirmed")).to_be_visible()
    await expect(white.locator(".log li")).to_have_text(["a3-b4", "h6-g5", "b4-a5"])
    await expect(white.locator(".unconfirmed")).to_have_count(0)


@pytest.mark.parametrize("lost", [["do"], ["ack", "patch", "patch"]], ids=["move", "answer"])
async def test_an_unanswered_move_outlives_a_reload_and_counts_once(node, visit, lost):
    wifi = BadWifi()
    white, black = await get_ready(*await invite(visit, node, "checkers", before=wifi.attach))
    # The page's own resending waits for a pong.
    wifi.lose = [*lost, *["pong"] * 20]
    await tap_move(white, "a3-b4")
    await expect(white.locator(".unconfirmed")).to_be_visible()
    while set(wifi.lose) != {"pong"}:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await white.reload()
    wifi.lose = []
    await at_decision(white, 1)
    await black.reload()
    await tap_move(black, "h6-g5")
    await expect(white.locator(".log li")).to_have_text(["a3-b4", "h6-g5"])
    await expect(white.locator(".unconfirmed, .toasts p")).to_have_count(0)


async def test_play_now_pairs_two_phones_but_not_one_that_stopped_looking(node, visit):
    pages = []
    for name in ("Quitter", "Ala", "Bartek"):
        page = await visit(node, "/play/checkers")
        await page.get_by_label("Your name").fill(name)
        await page.get_by_role("button", name="Play now").click()
        if name == "Quitter":
            await button(page, "Stop looking").click()
        pages.append(page)
    await expect(pages[1].get_by_text("You play Bartek")).to_be_visible()
    await get_ready(*pages[1:])
    assert pages[0].url.endswith("/play/checkers")
    await pages[0].goto("/watch")
    await expect(pages[0].get_by_role("link", name="Bartek")).to_be_visible()
    await usable(pages[0])


async def test_rules_in_both_languages_and_settings_that_last(node, visit):
    page = await visit(node, "/rules/checkers", locale="pl-PL")
    await expect(page.get_by_role("heading", name="Damka")).to_be_visible()
    await usable(page)
    await button(page, "Wycisz dźwięki").click()
    await button(page, "English").click()
    await page.goto("/rules/chinczyk")
    await expect(page.get_by_role("heading", name="The six")).to_be_visible()
    await expect(button(page, "Mute sounds")).to_have_attribute("aria-pressed", "true")
    await expect(page.locator("html")).to_have_attribute("lang", "en")
    await page.goto("/r/r-nothing")
    await expect(page).to_have_title(re.compile("^There is no such thing"))
    await usable(page)


@contextlib.asynccontextmanager
async def impatient_proxy(node, idle_seconds):
    """Cuts any connection on which nothing has passed for that long."""
    port = int(node.local_address.rsplit(":", 1)[1])

    async def carry(reader, writer):
        with contextlib.suppress(TimeoutError, ConnectionError), contextlib.closing(writer):
            while data := await asyncio.wait_for(reader.read(65536), idle_seconds):
                writer.write(data)

    async def relay(reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, to_server), carry(from_server, writer))

    with contextlib.closing(await asyncio.start_server(relay, "127.0.0.1", 0)) as proxy:
        yield node._replace(local_address=f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")


async def test_a_long_think_survives_an_impatient_proxy_and_a_phone_whose_clock_is_wrong(
    node, visit
):
    sockets = []

    async def counting(page):
        page.on("websocket", lambda socket: sockets.append(socket))
        await page.add_init_script("{ const now = Date.now; Date.now = () => now() + 300000; }")

    async with impatient_proxy(node, idle_seconds=7) as proxy:
        white, black = await get_ready(*await invite(visit, proxy, "checkers", before=counting))
        await asyncio.sleep(9)
        await expect(white.locator(".seat.near .clock")).to_have_text(re.compile(r"^9:\d\d"))
        await tap_move(white, "a3-b4")
        await at_decision(black, 1)
    assert len(sockets) == 2
