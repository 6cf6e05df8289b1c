"""A prankster's entries and friendly games, as the organiser ends them."""

import pytest
from playwright.async_api import expect

from engine.tournament.people import flood
from server.web.limits import limits, token_bucket
from server.web.limits.token_bucket import RateLimit
from tests import playing
from tests.browser.support.actions import button, confirm, rule
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.playing import CHECKERS

pytestmark = pytest.mark.still


async def test_a_child_waits_its_turn_in_a_flood_and_is_spared_when_that_is_removed(
    node, connect, visit, monkeypatch
):
    class Clock:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(token_bucket, "time", clock := Clock())
    monkeypatch.setattr(limits, "ENTERING", RateLimit(10, 22))
    monkeypatch.setattr(flood, "FLOOD_IN_AN_HOUR", 20)
    monkeypatch.setattr(flood, "WAVE_GAP_MS", 600_000)
    _, watch, _ = await playing.tournament(connect, node, 22, {"rules": CHECKERS})
    child = await visit(node, f"/t/{watch.stream}")
    await child.get_by_label("Your name").fill("Ola Nowak")
    await button(child, "Enter").click()
    desk = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    inbox = desk.get_by_label("The judge's inbox")
    await expect(inbox).to_contain_text("New entries now wait for your approval")
    await expect(child.get_by_text("There is a queue")).to_be_visible()
    clock.now += 1

    await button(inbox, "Review and remove").click()
    await desk.get_by_role("dialog").get_by_label("Ola Nowak").uncheck()
    await accessible(desk)
    await button(desk, "Remove the ticked (22)").click()
    await expect(desk.get_by_text("Entries removed: 22")).to_be_visible()
    await expect(inbox).not_to_contain_text("Suspiciously")
    await expect(inbox).to_contain_text("Entries to approve: 1")
    await button(desk.get_by_role("dialog"), "Undo").click()
    await expect(button(desk, "Approve the ticked (3)")).to_be_visible()
    await desk.keyboard.press("Escape")
    await button(desk.locator(".sections"), "People").click()
    await button(desk, "Waves of entries").click()
    await button(desk, "Approve the ticked (3)").click()
    await watch.until(lambda view: sum(bool(entry["name"]) for entry in view["entries"]) == 23)


async def test_friendly_games_are_hidden_ended_and_closed(node, connect, visit):
    (_, first), _ = await playing.friendly(connect, node)
    phone = await visit(node, "/play/checkers")
    await phone.get_by_label("Your name").fill("Rude")
    await phone.get_by_role("button", name="Play a friend").click()
    room = (await phone.get_by_role("textbox", name="Link").input_value()).rpartition("/")[2]
    friend = await connect(node)
    await friend.send(room, "sit", name="Bartek")
    await friend.send(room, "ready")
    await button(phone, "I'm ready").click()

    desk = await visit(node, f"/admin#{node.key}", LAPTOP)
    await desk.get_by_text("Backups and server").click()
    await button(desk, "Friendly games").click()
    rude = desk.locator(".friendly-game", has_text="Rude")
    await button(rude, "Hide").click()
    await expect(rude).to_contain_text("not listed")
    await expect(phone.get_by_text("The organiser has hidden this game").first).to_be_visible()
    await accessible(desk)
    await button(rude, "End the game").click()
    await confirm(desk, "End the game")
    await expect(phone.get_by_text("The organiser has ended this game")).to_be_visible()

    await desk.get_by_label("Allow friendly games").uncheck()
    await phone.get_by_role("link", name="Home page").click()
    await expect(phone.get_by_text("The organiser has closed friendly games")).to_be_visible()
    await expect(phone.locator("a[href^='/play/'], .live-dot")).to_have_count(0)

    await desk.locator(".friendly-game").get_by_role("link").click()
    await rule(desk, "End the game")
    await first.until(lambda view: view["ended_by_organiser"])
