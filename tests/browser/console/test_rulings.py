"""The rulings that a match is offered."""

from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button, confirm
from tests.browser.support.devices import LAPTOP
from tests.browser.support.link import Link
from tests.browser.support.tournaments import CHECKERS, JENGA, draw, field


async def test_a_waiting_match_is_offered_the_venue_that_it_does_not_have(node, visit, connect):
    organiser, watch = await field(connect, node, 2, CHECKERS)
    await draw(organiser, watch)
    await organiser.send(watch.stream, "update_entry", entry=0, marks={"no_phone": True})
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await console.locator("[data-match='0']").click()
    await button(console, "Play it online").click()
    await button(console.locator("dialog[open]").last, "Play it online").last.click()
    await expect(button(console, "Play it at a table")).to_be_visible()


async def test_a_correction_offers_only_what_it_can_do(node, visit, connect):
    organiser, watch = await field(connect, node, 12, JENGA)
    await draw(organiser, watch, call=True)
    winner = playing.matches(watch)[0]["sides"][0]["entry"]
    await organiser.send(watch.stream, "walkover", cup=0, match=0, winner=winner)
    await organiser.send(watch.stream, "walkover", cup=0, match=1, winner=None)
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await console.locator("[data-match='6']").click()
    await expect(console.get_by_role("dialog")).to_contain_text("There was no opponent")
    await expect(button(console, "Correct the result")).to_have_count(0)

    await organiser.send(watch.stream, "withdraw", cup=0, entry=winner, disqualify=True)
    await button(console, "Correct the result").click()
    await console.get_by_role("radio").check()
    await expect(console.get_by_text("Back in the cup")).to_be_visible()
    await confirm(console, "Correct the result")
    await watch.until(lambda view: view["entries"][winner]["disqualified"] == [])


async def test_a_result_confirmed_without_a_network_no_longer_offers_to_cancel(
    node, visit, connect
):
    organiser, watch = await field(connect, node, 2, JENGA)
    await draw(organiser, watch, call=True)
    link = Link()
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", before=link.attach)
    await button(console.locator(".tables"), "<b>Ola</b>").click()
    await link.drop()
    await expect(button(console, "Cancel")).to_be_visible()
    await button(console, "Confirm").click()
    await expect(console.get_by_role("dialog")).to_contain_text("sent even if you close this")
    await button(console.locator("dialog .foot"), "Close").click()
    link.mend()
    await watch.until(lambda _: playing.matches(watch)[0]["winner"] == 1)
