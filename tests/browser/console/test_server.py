"""A newcomer's first screen, the public address, and stopping the server."""

import pytest
from playwright.async_api import expect

from harness.browser import HOST
from tests import playing
from tests.browser.support.actions import button, confirm, rule
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.playing import CHECKERS
from tests.tunnel import tunnel

pytestmark = pytest.mark.still


async def test_a_newcomer_tries_the_sample_stops_the_server_and_deletes_it_later(process, visit):
    console = await visit(process, f"/admin#{process.key}", LAPTOP)
    await button(console, "Watch a sample tournament").click()
    await expect(console.get_by_text("This is only a sample.")).to_be_visible()
    await console.get_by_role("link", name="All tournaments").click()
    await console.get_by_text("Backups and server").click()
    await button(console, "Stop Plansza").click()
    await expect(console.get_by_role("dialog")).to_contain_text("Every game and clock stops")
    await confirm(console, "Stop Plansza")
    await expect(console.get_by_role("heading")).to_have_text("Plansza has stopped")
    assert await process.process.wait() == 0

    await process.start()
    await console.get_by_role("link", name="Sample (the computer plays)").click()
    await rule(console, "Delete the sample")
    await expect(button(console, "Watch a sample tournament")).to_be_visible()
    await accessible(console)


async def test_links_follow_the_public_address_and_a_card_opens_through_it(node, visit, connect):
    organiser, watch, _ = await playing.tournament(connect, node, 1, {"rules": CHECKERS})
    hall = await visit(node, f"/hall/{watch.stream}", LAPTOP)
    console = await visit(node, f"/admin#{node.key}", LAPTOP)
    async with tunnel(node) as outside:
        public = outside.local_address.replace("127.0.0.1", HOST)
        await console.get_by_text("Backups and server").click()
        await button(console, "Play over the internet").click()
        port = node.local_address.rpartition(":")[2]
        await expect(console.get_by_role("dialog")).to_contain_text(f"to port {port}")
        await console.get_by_label("Public address").fill(f"{public}/admin")
        await button(console, "Save").click()
        await expect(console.get_by_role("alert")).to_contain_text("nothing after a slash")
        await console.get_by_label("Public address").fill(f" {public}/")
        await confirm(console, "Save")
        await expect(console.get_by_role("link", name=public)).to_be_visible()
        typed = public.removeprefix("http://")
        await expect(hall.locator(".hall-join small")).to_have_text(typed)
        await console.goto(f"/print/{watch.stream}/cards")
        await expect(console.locator(".name-card")).to_contain_text(typed)

        (person,) = (await organiser.ask(watch.stream, "desk"))["people"]
        at_home = await visit(outside, f"/t/{watch.stream}#card={person['card']}")
        await expect(at_home.get_by_text(person["name"]).first).to_be_visible()
        await at_home.context.close()

    await console.goto("/admin")
    await button(console, "Back to the local network").click()
    await expect(hall.locator(".hall-join small")).not_to_have_text(typed)
