"""What players see when the server is in trouble, and what private links leave behind."""

import asyncio

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, at_decision, tap_move
from tests.playing import CHECKERS
from tests.server.faults import failing_disk

pytestmark = pytest.mark.still


async def test_a_move_on_a_full_disk_stays_unconfirmed_and_is_sent_again_by_itself(
    node, visit, connect, monkeypatch
):
    (white, room), _ = await playing.friendly(connect, node)
    page = await visit(node, f"/r/{room.stream}", before=as_device(white))
    await at_decision(page, 0)
    waiting = "The server cannot save right now. Your tap has not arrived yet."  # no clock runs
    reopened = asyncio.Event()
    page.on("websocket", lambda _: reopened.set())
    with failing_disk(monkeypatch, after_writing=False):
        await tap_move(page, "a3-b4")
        await expect(page.get_by_text(waiting, exact=True)).to_be_visible()
        await reopened.wait()  # to try another node
        await expect(page.get_by_text(waiting, exact=True)).to_be_visible()
        await expect(page.locator(".unconfirmed")).to_be_visible()
        assert room.view["history"] == []
    await expect(page.locator(".log li")).to_have_text(["a3-b4"])
    await expect(page.locator(".unconfirmed, .connection.offline")).to_have_count(0)
    assert len((await room.until(lambda view: view["history"]))["history"]) == 1


async def test_private_links_leave_the_address_bar_and_are_in_no_request(node, visit, connect):
    organiser, watch, _ = await playing.tournament(connect, node, 1, {"rules": CHECKERS})
    await organiser.send(watch.stream, "invite_judge", game="checkers", name="Sędzia")
    desk, requests = await organiser.ask(watch.stream, "desk"), []
    page = await visit(node)

    def note(request):
        """The organiser's key belongs in Authorization, which proxies do not log."""
        requests.append(f"{request.url} {request.headers | {'authorization': ''}}")

    page.on("request", note)
    for path, prefix, secret in [
        (f"/t/{watch.stream}", "card=", desk["people"][0]["card"]),
        (f"/referee/{watch.stream}", "invitation=", desk["referee_code"]),
        (f"/admin/{watch.stream}", "invitation=", watch.you["invitations"]["checkers"]),
        ("/admin", "", node.key),
    ]:
        await page.goto(f"{path}#{prefix}{secret}")
        await expect(page.locator(".connection.online")).to_be_attached()
        assert page.url.endswith(path)
        assert [each for each in requests if secret in each] == []
