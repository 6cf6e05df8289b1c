"""Every scene of the hall screen, from the back row and through axe."""

from random import Random

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.axe import accessible
from tests.browser.support.devices import OLD_PROJECTOR, PROJECTOR
from tests.browser.support.legibility import faults
from tests.browser.support.tournaments import CHECKERS, JENGA, LONGEST, draw, field, names

LONGEST_NOTICE = ("Obiad o 12:30 w stołówce na parterze. " * 6)[:200]
ONLINE = [
    CHECKERS,
    {"rules": {"game": "chinczyk", "turn_seconds": 300}},
    {"rules": {"game": "jenga", "choose_seconds": None}, "venue": "online"},
]
PLANT = """() => {
  const [first, second] = document.querySelectorAll(".hall-steps p");
  first.style.cssText = "font-size: 1vh; margin-left: -100vw; white-space: nowrap";
  second.style.translate = "0 2.5em";
}"""

pytestmark = pytest.mark.still


async def paused_hall(visit, server, watch):
    page = await visit(server, f"/hall/{watch.stream}", OLD_PROJECTOR, locale="pl-PL")
    await expect(page.locator(".hall-controls")).to_be_attached()
    await page.keyboard.press("Space")
    return page


async def both_screens(page):
    """The small one is in Polish, whose words are the longer."""
    for device, other in ((OLD_PROJECTOR, "en"), (PROJECTOR, "pl")):
        await page.set_viewport_size(device["viewport"])
        # Two frames: one to measure the stage, and one to fit the text to it.
        await page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        yield
        await page.locator(f".hall-controls [lang={other}]").dispatch_event("click")


async def tour(page):
    """Goes once round the scenes, and yields the kind of each after checking it."""
    seen = set()
    while (title := await page.locator(".hall-header").inner_text()) not in seen:
        seen.add(title)
        kind = await page.locator(".hall").get_attribute("data-scene")
        if kind == "live":
            await expect(page.locator(".hall-live .prompt")).to_be_attached()
        assert await faults(page) == [], title
        yield kind
        await page.keyboard.press("ArrowRight")


async def judged(page, kind):
    await expect(page.locator(".hall")).to_have_attribute("data-scene", kind)
    async for _ in both_screens(page):
        assert await faults(page) == []
    await accessible(page)


@pytest.mark.parametrize("players", [5, 24, 100])
async def test_every_name_is_in_some_bracket_large_and_whole(node, visit, connect, players):
    organiser, watch = await field(connect, node, players, JENGA, tables={"jenga": 24})
    await draw(organiser, watch, call=True)
    page = await paused_hall(visit, node, watch)
    async for _ in both_screens(page):
        shown = set()
        async for _ in tour(page):
            shown.update(await page.locator(".tree .who").all_text_contents())
        assert shown == set(names(players))


async def test_a_cup_from_no_entries_through_a_tied_final_to_the_podium(node, visit, connect):
    organiser, watch = await field(connect, node, 0, {**JENGA, "name": "Klasy IV–VIII"})
    page = await paused_hall(visit, node, watch)
    await expect(page.locator(".hall-cups")).to_contain_text("Na razie nikogo")
    assert await faults(page) == []
    await page.evaluate(PLANT)
    assert {each.split(":")[0] for each in await faults(page)} == {"small", "clipped", "overlap"}
    await page.evaluate("document.querySelectorAll('.hall-steps p').forEach((p) => p.style = '')")

    finalists = names(3)
    people = [{"name": name, "cups": [0], "present": True} for name in finalists]
    await organiser.send(watch.stream, "add_entries", people=people)
    await expect(page.locator(".hall-newest")).to_contain_text(LONGEST)
    await judged(page, "welcome")

    await draw(organiser, watch, phrase="żółty słoń", call=True)
    await page.locator(".hall-ceremony li").first.wait_for()
    await page.keyboard.press("Space")
    await judged(page, "ceremony")
    await page.keyboard.press("ArrowRight")
    await judged(page, "calls")
    await page.keyboard.press("ArrowRight")

    wins = dict.fromkeys(finalists, 0)
    for _ in range(3):
        await watch.until(lambda _: playing.matches(watch, "called"))
        [match] = playing.matches(watch, "called")
        pair = {side["entry"] for side in match["sides"]}
        winner = 2 if pair == {0, 2} else min(pair)
        await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
        await watch.until(lambda _, n=match["id"]: playing.matches(watch)[n]["winner"] is not None)
        wins[finalists[winner]] += 1
        rows = page.locator(".hall-final li")
        await expect(rows.locator("b")).to_have_text(sorted(map(str, wins.values()), reverse=True))
        order = await rows.locator(".who").all_text_contents()
        assert [wins[name] for name in order] == sorted(wins.values(), reverse=True)
        assert await faults(page) == []
    await expect(page.locator(".hall-stakes")).to_contain_text("powtórkę albo losowanie")
    await judged(page, "final")

    await organiser.send(watch.stream, "set_break", cup=0, on_break=True)
    await expect(page.locator(".hall-break")).to_be_visible()
    await organiser.send(watch.stream, "break_tie", cup=0, by="lot")
    await judged(page, "podium")
    await expect(page.locator(".hall-break")).to_have_count(0)


async def test_each_game_has_its_live_board_even_beneath_the_longest_notice(node, visit, connect):
    organiser, watch = await field(connect, node, 0, *ONLINE, {**JENGA, "name": "Seniorzy"})
    clients = [await connect(node) for _ in range(8)]
    for number, client in enumerate(clients):
        name = f"{LONGEST[:-1]}{number}"
        await client.send(watch.stream, "enter", name=name, cups=[number // 2])
    for cup in range(3):
        await draw(organiser, watch, cup, call=True)
        game = await playing.start_match(playing.matches(watch, "called", cup)[0], clients)
        await playing.move(game, Random(1))
    await draw(organiser, watch, 3, call=True)
    page = await paused_hall(visit, node, watch)
    boards = set()
    async for kind in tour(page):
        if kind == "live":
            boards.add(await page.locator(".hall-live").get_attribute("data-room"))
        if kind == "live" or (kind == "bracket" and len(boards) == 1):
            await accessible(page)
    assert boards == {cup["matches"][0]["room"] for cup in watch.view["cups"][:3]}

    await organiser.send(watch.stream, "announce", text=LONGEST_NOTICE)
    await expect(page.locator(".hall-announcement")).to_be_visible()
    async for _ in both_screens(page):
        assert {kind async for kind in tour(page)} == {"calls", "live", "bracket"}
    await accessible(page)
