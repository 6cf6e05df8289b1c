"""A call reaches a player who is looking at something else."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, button, confirm
from tests.browser.support.axe import accessible
from tests.browser.support.reflow import usable

pytestmark = pytest.mark.still

SENSES = """
  window.sensed = [];
  window.away = false;
  Object.defineProperty(window, "isSecureContext", { value: true });
  Object.defineProperty(document, "hidden", { get: () => away });
  navigator.vibrate = () => sensed.push("vibration");
  OscillatorNode.prototype.start = () => sensed.push("sound");
  OscillatorNode.prototype.stop = () => {};
  window.Notification = class extends EventTarget {
    static permission = "default";
    static requestPermission = async () => (Notification.permission = "granted");
    constructor(title, { body }) {
      super();
      if (Notification.permission === "granted") sensed.push(`${title} ${body}`);
    }
    close() { sensed.push("closed"); }
  };
"""
"""A browser without a window has no hidden tab, motor, speaker or tray."""
LOOK_AWAY = "(value) => { away = value; document.dispatchEvent(new Event('visibilitychange')); }"


async def drawn(node, visit, connect, cup):
    organiser, watch, clients = await playing.tournament(connect, node, 2, cup)

    async def sensing(page):
        await as_device(clients[0])(page)
        await page.add_init_script(SENSES)

    page = await visit(node, f"/t/{watch.stream}", before=sensing)
    await expect(page.get_by_text("You are in.")).to_be_visible()
    return organiser, watch, page


async def test_a_call_is_seen_heard_and_felt_from_another_page_in_a_hidden_tab(
    node, visit, connect
):
    organiser, watch, page = await drawn(node, visit, connect, {"rules": playing.CHECKERS})
    icon = page.locator("link[rel=icon]")
    usual = await icon.get_attribute("href")
    await button(page, "Notify me of my match").click()
    await expect(page.get_by_text("You will be notified.")).to_be_focused()
    await page.clock.install()
    await organiser.send(watch.stream, "draw", cup=0)
    await page.get_by_role("link", name="Plansza").click()
    await expect(page).to_have_title("Plansza")
    await page.evaluate(LOOK_AWAY, True)
    await organiser.send(watch.stream, "start_round", cup=0, round=1)

    await expect(page).to_have_title("● Time for your match! · Plansza")
    assert (await icon.get_attribute("href")).startswith("data:image/svg")
    await watch.until(lambda _: playing.matches(watch, "called"))
    (match,) = playing.matches(watch, "called")
    pair = " \N{EN DASH} ".join(f"Gracz {side['entry']}" for side in match["sides"])
    words = f"Time for your match! Checkers · {pair}"
    await expect(page.locator("[aria-live=assertive]")).to_have_text(words)
    assert set(await page.evaluate("sensed")) == {"sound", "vibration", words}
    for _ in range(5):
        await page.clock.fast_forward(20_000)
    await expect(page.locator(".connection.online")).to_be_attached()
    sensed = await page.evaluate("sensed")
    assert (sensed.count("vibration"), sensed.count(words)) == (4, 1)
    await usable(page)

    await page.get_by_role("link", name=words).click()
    await expect(button(page, "I'm ready")).to_be_visible()
    await expect(page).to_have_title("● Time for your match! · Plansza")
    await page.evaluate(LOOK_AWAY, False)
    await expect(page).not_to_have_title("● Time for your match! · Plansza")
    await expect(page.locator(".call")).to_have_count(0)
    assert (await icon.get_attribute("href")).endswith(usual)
    assert "closed" in await page.evaluate("sensed")


async def test_a_waiting_phone_stays_awake_on_plain_http_and_is_sent_to_its_table(
    node, visit, connect
):
    cup = {"rules": playing.CHECKERS, "venue": "table"}
    organiser, watch, page = await drawn(node, visit, connect, cup)
    assert not await page.evaluate("'wakeLock' in navigator")
    browser = page.context.browser
    await browser.start_tracing(page=page, categories=["mojom", "toplevel"])
    await organiser.send(watch.stream, "draw", cup=0)
    await page.wait_for_function("() => document.querySelector('video')?.readyState > 1")
    await page.evaluate("scrollTo(0, document.body.scrollHeight)")
    await organiser.send(watch.stream, "start_round", cup=0, round=1)
    await expect(page.get_by_role("heading", name="go to table 1")).to_be_in_viewport()
    await button(page, "Gracz 1").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Table 1 · Gracz")
    await accessible(page)
    await confirm(page, "Confirm")
    await expect(page.get_by_role("status").get_by_text("You reported: Gracz 1")).to_be_visible()
    assert b"mojom.WakeLock" in await browser.stop_tracing(), "Chromium asked for no wake lock"
    await usable(page)

    await expect(page.locator(".played-again")).to_have_count(0)
    await organiser.send(watch.stream, "order_replay", cup=0, match=0, attempt=1)
    await expect(page.get_by_text("you play this game again")).to_be_in_viewport()
    await organiser.send(watch.stream, "report_result", cup=0, match=0, attempt=2, winner=None)
    await expect(page.get_by_text("The game was drawn, so you play again.")).to_be_in_viewport()

    await organiser.send(watch.stream, "award", cup=0, match=0, winner=1)
    await expect(page.get_by_text("You came second!")).to_be_visible()
    await expect(page.locator("video")).to_have_count(0)
    await usable(page)
