"""What a player's own corner says when something has happened to them elsewhere."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button
from tests.browser.support.axe import accessible
from tests.browser.support.tournaments import CHECKERS, JENGA, draw, field

pytestmark = pytest.mark.still

IS_WHOLE = """(side) => [side, ...side.querySelectorAll("span:not(.unseen)")]
  .every((each) =>
    each.scrollWidth <= each.clientWidth && each.offsetHeight < side.offsetHeight * 1.3)"""


async def test_a_player_loses_one_cup_and_then_the_card_goes_to_another_phone(node, visit, connect):
    organiser, watch = await field(connect, node, 6, JENGA, CHECKERS)
    name = "Małgorzata Wiśniewska"
    await organiser.send(watch.stream, "update_entry", entry=3, name=name)
    card = (await organiser.ask(watch.stream, "desk"))["people"][3]["card"]
    await draw(organiser, watch, call=True)
    page = await visit(node, f"/t/{watch.stream}#card={card}")
    own = page.locator(".side", has_text=name)
    await expect(own).to_contain_text(f"{name} (you)")
    assert await own.evaluate(IS_WHOLE)

    match = next(m for m in playing.matches(watch) if 3 in [s["entry"] for s in m["sides"]])
    (winner,) = {side["entry"] for side in match["sides"]} - {3}
    await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
    await expect(page.locator(".player-panel")).to_contain_text(
        "You are out of the cup “Jenga”. You play on! Still to come: Checkers."
    )
    await expect(page.locator(".player-panel")).not_to_contain_text("walkover")

    await (await connect(node)).send(watch.stream, "claim_card", code=card)
    told = page.get_by_text(f"{name}: your card was used on another phone.")
    await expect(told).to_be_in_viewport()
    await page.reload()
    await expect(told).to_be_in_viewport()
    await expect(button(page, "Enter")).to_be_hidden()
    await accessible(page)
    await page.get_by_text("I have a card").click()
    await page.get_by_label("The code on your card").fill(card)
    await button(page, "That's me").click()
    await expect(page.get_by_role("heading", name=name)).to_be_visible()

    await organiser.send(watch.stream, "new_card", entry=3)
    await expect(page.get_by_text(f"{name}: a judge has issued you a new card.")).to_be_visible()


async def test_a_player_at_home_is_warned_of_a_walkover_and_told_of_it(node, visit, connect):
    organiser, watch = await field(connect, node, 6, CHECKERS | {"starts_at": 2**42})
    card = (await organiser.ask(watch.stream, "desk"))["people"][3]["card"]
    page = await visit(node, f"/t/{watch.stream}#card={card}")
    await expect(page.locator(".step")).to_contain_text("Have this page open then")
    # On plain HTTP a video keeps the screen on.
    await button(page, "Rules").click()
    await page.wait_for_function("() => document.querySelector('video')?.readyState > 1")

    await draw(organiser, watch)
    match = next(m for m in playing.matches(watch) if 3 in [s["entry"] for s in m["sides"]])
    (winner,) = {side["entry"] for side in match["sides"]} - {3}
    await organiser.send(watch.stream, "walkover", cup=0, match=match["id"], winner=winner)
    await expect(page.locator(".step")).to_contain_text("You lost your last match by walkover.")
