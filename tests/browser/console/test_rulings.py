"""The rulings that a match is offered."""

from playwright.async_api import expect

from tests.browser.support.actions import button
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tournaments import CHECKERS, draw, field


async def test_a_waiting_match_is_offered_the_venue_that_it_does_not_have(node, visit, connect):
    organiser, watch = await field(connect, node, 2, CHECKERS)
    await draw(organiser, watch)
    await organiser.send(watch.stream, "update_entry", entry=0, marks={"no_phone": True})
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await console.locator("[data-match='0']").click()
    await button(console, "Play it online").click()
    await button(console.locator("dialog[open]").last, "Play it online").last.click()
    await expect(button(console, "Play it at a table")).to_be_visible()
