"""Extra games, on phones and at the console."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_organiser, button, get_ready, resign
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tournaments import CHECKERS, draw, field

pytestmark = pytest.mark.still


async def test_those_who_are_out_play_on_until_the_cup_wants_them(node, visit, connect):
    organiser, watch = await field(connect, node, 12, CHECKERS | {"playing_on": True})
    await draw(organiser, watch, call=True)
    people, losers = (await organiser.ask(watch.stream, "desk"))["people"], []
    for match in playing.matches(watch, "called")[::2]:
        loser, winner = (side["entry"] for side in match["sides"])
        await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
        losers.append((people[loser], people[winner], match["id"]))
    (ola, _, olas_match), (jan, *_), (iga, *_) = losers
    phones = [await visit(node, f"/t/{watch.stream}#card={each['card']}") for each in (ola, jan)]

    await button(phones[0], "Play another game").click()
    await expect(phones[0].get_by_text("Looking for an opponent")).to_be_in_viewport()
    await button(phones[1], "Play another game").click()
    await get_ready(*phones)
    await expect(phones[0].get_by_role("heading", name="Extra game")).to_be_visible()
    await resign(phones[1])
    await expect(button(phones[0], "Play another game")).to_be_visible()
    await button(phones[0], "Play another game").click()

    console = await visit(node, f"/admin/{watch.stream}", LAPTOP, as_organiser(node))
    await console.get_by_text("Extra games (0 under way, 1 waiting)").click()
    await console.get_by_label("Wants to play").select_option(label=iga["name"])
    await expect(phones[0].get_by_text("Go to table 4")).to_be_in_viewport()
    await accessible(phones[0])
    hall = await visit(node, f"/hall/{watch.stream}", LAPTOP)
    while await hall.locator(".hall").get_attribute("data-scene") != "names":
        await hall.keyboard.press("ArrowRight")
    await expect(hall.locator(".hall-names li", has=hall.locator("b", has_text="4"))).to_have_count(
        2
    )
    await hall.close()
    await button(console, "Finished").click()
    await button(phones[0], "Play another game").click()
    await organiser.send(watch.stream, "ask_to_play", entry=losers[1][1]["id"])
    await watch.until(lambda view: view["playing_on"]["games"])

    await organiser.send(watch.stream, "correct", cup=0, match=olas_match, winner=None, voids=[])
    await expect(phones[0].get_by_role("button", name="ready")).to_be_visible()
    assert watch.view["playing_on"]["games"] == []

    await button(console, "Settings").click()
    await console.get_by_label("Team table").select_option(label="Classes")
    await button(console, "Podiums for categories").click()
    await console.get_by_label("Girls and boys").check()
    await button(console.get_by_role("dialog"), "Save").click()
    await watch.until(lambda view: len(view["podiums"]) == 2 and view["teams"]["by"] == "group")
    await expect(button(console, "Read the list again")).to_be_visible()
