"""A call reaches an iPhone, as far as its stand-in can show."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button
from tests.browser.support.iphone import as_iphone


@pytest.mark.parametrize("secure", [False, True], ids=["http", "https"])
async def test_one_tap_keeps_a_silenced_iphone_awake_and_ringing(node, visit, connect, secure):
    organiser, watch, _ = await playing.tournament(connect, node, 1, {"rules": playing.CHECKERS})
    page = await visit(node, f"/t/{watch.stream}", before=as_iphone(secure))
    await page.get_by_label("Your name").fill("Ala")
    await button(page, "Enter").tap()
    await expect(page.get_by_text("You are in.")).to_be_visible()
    assert not await page.evaluate("iphone.staysOn()")

    await organiser.send(watch.stream, "draw", cup=0)
    await page.wait_for_function("() => iphone.staysOn()")
    await expect(page.get_by_text("set Auto-Lock to Never")).to_have_count(0 if secure else 1)

    await page.reload()
    await page.get_by_text("Tap the screen, so that it stays on").tap()
    await page.wait_for_function("() => iphone.staysOn()")
    await page.evaluate("iphone.lock(true)")
    await page.evaluate("iphone.lock(false)")

    await organiser.send(watch.stream, "start_round", cup=0, round=1)
    await expect(page.locator(".flash")).to_be_attached()
    assert await page.evaluate("iphone.tonesHeard") > 0
    await expect(button(page, "I'm ready")).to_be_visible()
    await page.wait_for_function("() => iphone.staysOn()")

    await page.get_by_role("link", name="Plansza").tap()
    await page.wait_for_function("() => !iphone.staysOn()")
