"""The page "Check this phone" finds each failure, and says what to do."""

import re

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_organiser, button
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.iphone import as_iphone
from tests.browser.support.link import Link
from tests.browser.support.reflow import usable

pytestmark = pytest.mark.still

HAND_TURNED = """{
  const { setInterval: every, clearInterval: clear } = window, ticks = new Set();
  window.setInterval = (tick, ms) => (ms === 1000 ? ticks.add(tick) && tick : every(tick, ms));
  window.clearInterval = (timer) => ticks.delete(timer) || clear(timer);
  window.pass = (seconds) => { while (seconds--) for (const tick of ticks) tick(); };

  const now = performance.now.bind(performance), { send } = WebSocket.prototype;
  const watched = new WeakSet();
  Object.assign(window, { delay: 0, answers: 0 });
  let time = now();
  performance.now = () => time;
  WebSocket.prototype.send = function (frame) {
    if (!watched.has(this)) this.addEventListener("message", () => answers++);
    watched.add(this);
    send.call(this, frame);
    time += delay;
  };
}"""
"""The test turns the seconds, and each answer takes `delay` by the page's clock."""


async def phone(visit, node, *before):
    async def prepare(page):
        await page.add_init_script(HAND_TURNED)
        for each in before:
            await each(page)

    return await visit(node, "/phone", before=prepare)


async def start(page, name="Start", answered=True):
    if answered:
        await expect(page.locator(".connection.online")).to_be_attached()
    await button(page, name).tap()
    await page.wait_for_function("() => (pass(1), !/45/.test(document.body.innerText))")
    if answered:
        await page.evaluate("answers = 0; pass(1)")
        await page.wait_for_function("() => answers > 0")


async def failures(page, answer="Yes, I heard it"):
    await page.evaluate("pass(45)")
    await button(page, answer).tap()
    await expect(page.locator("h3")).to_have_count(3)
    return [text.strip() for text in await page.locator(".notice h3").all_text_contents()]


async def test_the_console_leads_to_it(node, visit, connect):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": playing.CHECKERS})
    page = await visit(node, f"/admin/{watch.stream}", LAPTOP, before=as_organiser(node))
    await page.get_by_text("Phones and tablets").click()
    await button(page, "Check a phone").click()
    link = page.get_by_role("dialog").get_by_role("textbox", name="Link")
    await expect(link).to_have_value(re.sub("/admin.*", "/phone", page.url))
    await expect(page.locator("dialog .qr")).to_be_visible()
    await page.get_by_role("link", name="Check this device").click()
    await expect(page.get_by_text("On Android: Settings")).to_be_visible()


async def test_an_iphone_passes_and_then_fails_in_each_way(node, visit):
    page = await phone(visit, node, as_iphone())
    await start(page)
    await page.wait_for_function("() => iphone.staysOn()")
    await page.get_by_role("timer").tap()
    await expect(page.get_by_role("timer")).to_have_text("45 s to go")
    assert await failures(page) == []
    assert await page.evaluate("iphone.tonesHeard") > 0
    await expect(page.get_by_role("heading", name="This phone is ready to play")).to_be_focused()

    await page.evaluate("iphone.lowPower = true; delay = 700")
    await start(page, "Check again")
    sound, screen, connection = await failures(page, "No, it was silent")
    assert (sound, screen) == ("A call cannot be heard", "The browser will not keep the screen on")
    assert connection.startswith("The connection is slow")
    await expect(page.locator(".notice p")).to_contain_text(["silent mode", "Low Power", "router"])
    await accessible(page)
    await usable(page)

    await page.evaluate("iphone.lowPower = false; delay = 0")
    await start(page, "Check again")
    await page.evaluate("iphone.lock(true)")
    await page.evaluate("iphone.lock(false)")
    assert await failures(page) == ["The screen went dark, or the page was left"]


async def test_a_link_that_drops_is_told_from_one_that_never_opens(node, visit):
    link = Link()
    page = await phone(visit, node, link.attach)
    await start(page)
    await link.drop()
    assert await failures(page) == ["The connection dropped"]
    await start(page, "Check again", answered=False)
    assert await failures(page) == ["The server does not answer"]
