import re
from random import Random

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.conftest import PROJECTOR
from tests.browser.fields import CHECKERS, JENGA, LONGEST, draw, field, names, play_out

OLD_PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
LONGER_THAN_A_SCENE_MS = 26_000
A_FEW_FRAMES_MS = 120

NAMES_ON_SHOW = """(selector) => [...document.querySelectorAll(selector)].map((box) => {
  const range = document.createRange();
  range.selectNodeContents(box);
  const [line, room] = [box.firstChild.getBoundingClientRect(), box.getBoundingClientRect()];
  const inside = line.height <= room.height + 1
    && range.getBoundingClientRect().width <= room.width + 1
    && room.left >= 0 && room.top >= 0 && room.right <= innerWidth && room.bottom <= innerHeight;
  const size = parseFloat(getComputedStyle(box.firstChild).fontSize) / innerHeight;
  return { name: box.textContent, inside, size };
})"""


def pair(watch, match):
    entries = [side["entry"] for side in match["sides"] if side["entry"] is not None]
    return [watch.view["entries"][entry]["name"] for entry in entries]


async def hall(visit, server, watch, device=PROJECTOR):
    """A hall screen whose time moves only when the test says so."""

    async def stop_time(page):
        await page.clock.install(time=0)
        await page.clock.pause_at(3600)

    page = await visit(server, "/", device, before=stop_time, reduced_motion="reduce")
    await open_hall(page, watch)
    return page


async def open_hall(page, watch):
    await page.goto(f"/hall/{watch.stream}")
    while not await page.locator(".hall").count():
        await page.clock.run_for(20)


async def step(page, ms=LONGER_THAN_A_SCENE_MS):
    await page.clock.run_for(A_FEW_FRAMES_MS)
    await page.clock.fast_forward(ms)


async def scene(page):
    return await page.locator(".hall").get_attribute("data-scene")


async def skip_to(page, kind):
    for _ in range(20):
        if await scene(page) == kind:
            return
        await step(page)
    pytest.fail(f"the {kind} scene never came")


async def test_the_code_then_each_draw_pair_by_pair_but_not_again_on_a_reload(node, visit, connect):
    organiser, watch = await field(connect, node, 7, CHECKERS)
    page = await hall(visit, node, watch)
    code = watch.view["code"]
    await expect(page.locator(".hall-code")).to_have_text(f"{code[:3]}-{code[3:]}")
    await expect(page.locator(".top-bar")).to_have_count(0)

    await draw(organiser, watch, phrase="żółty <i>słoń</i>")
    first = [pair(watch, match) for match in playing.matches(watch)[:4]]
    await expect(page.locator(".hall-opening")).to_contain_text("“żółty <i>słoń</i>”")
    await organiser.send(watch.stream, "redraw", cup=0, round=0, phrase="jeszcze raz")
    await watch.until(lambda view: view["record"][-1]["kind"] == "redraw")
    second = [pair(watch, match) for match in playing.matches(watch)[:4]]

    for phrase, pairs in (("żółty <i>słoń</i>", first), ("jeszcze raz", second)):
        await expect(page.locator(".hall-opening")).to_contain_text(phrase)
        for shown, drawn in enumerate(pairs, 1):
            await step(page, 7000)
            await expect(page.locator(".hall-spotlight .who")).to_have_text(drawn)
            await expect(page.locator(".hall-ceremony li")).to_have_count(shown)
        await expect(page.locator(".hall-ceremony li").get_by_text("bye")).to_have_count(5)
        await step(page, 7000)
    assert await scene(page) == "bracket"

    await open_hall(page, watch)
    assert await scene(page) == "bracket"


async def test_calls_name_their_tables_and_notices_stay_in_every_scene(node, visit, connect):
    organiser, watch = await field(connect, node, 48, JENGA, tables={"jenga": 24})
    await draw(organiser, watch, call=True)
    expected = {
        (f"Table {m['table']['number']}", *pair(watch, m)) for m in playing.matches(watch, "called")
    }
    assert len(expected) == 24
    page = await hall(visit, node, watch, OLD_PROJECTOR)
    await organiser.send(watch.stream, "announce", text="Obiad o 12:30")
    await expect(page.locator(".hall-announcement")).to_have_text("Obiad o 12:30")

    seen = set()
    while await scene(page) == "calls":
        for call in await page.locator(".hall-calls li").all():
            seen.add(tuple(await call.locator(".hall-where, .who").all_text_contents()))
        await step(page)
    assert seen == expected

    strip = page.locator(".hall-strip .hall-where")
    await expect(strip).to_have_text(["Table 1", "Table 2"])
    await step(page, 5000)
    await expect(strip).to_have_text(["Table 3", "Table 4"])
    await organiser.send(watch.stream, "set_break", cup=0, on_break=True)
    await expect(page.locator(".hall-notices .fit")).to_have_text(["Break", "Obiad o 12:30"])


@pytest.mark.parametrize(
    ("players", "device"),
    [(5, OLD_PROJECTOR), (24, PROJECTOR), (64, OLD_PROJECTOR), (64, PROJECTOR), (100, PROJECTOR)],
)
async def test_every_name_is_in_some_bracket_large_and_whole(node, visit, connect, players, device):
    organiser, watch = await field(connect, node, players, CHECKERS)
    await draw(organiser, watch, call=True)
    page = await hall(visit, node, watch, device)
    await skip_to(page, "bracket")
    shown = []
    while await scene(page) == "bracket":
        shown += await page.evaluate(NAMES_ON_SHOW, ".tree .who")
        await step(page)

    assert {each["name"] for each in shown} == set(names(players))
    assert [each for each in shown if not each["inside"]] == []
    # As a share of the screen's height.
    assert min(each["size"] for each in shown if each["name"] != LONGEST) >= 0.03
    assert min(each["size"] for each in shown) >= 0.018


async def test_the_most_tense_board_is_shown_and_kept_to_the_end_of_its_scene(node, visit, connect):
    organiser, watch, clients = await playing.tournament(connect, node, 6, CHECKERS)
    await draw(organiser, watch, call=True)
    quiet, tense, _ = called = playing.matches(watch, "called")
    games = [await playing.start_match(match, clients) for match in called]
    room, random = games[1][0][1], Random(1)

    def pieces():
        return [len(re.findall(r"[a-h]?\d+", s)) for s in room.view["position"]["fen"].split(":")]

    # Level, with fewer pieces than the boards on which nobody has moved.
    while not (pieces()[1] == pieces()[2] < 12):
        await playing.move(games[1], random)

    page = await hall(visit, node, watch)
    await expect(page.locator(".hall-where")).to_have_text(["On phones"] * 3)
    # The rooms' views were asked for earlier, so they arrive before this does.
    await organiser.send(watch.stream, "announce", text="Cisza")
    await expect(page.locator(".hall-announcement")).to_be_visible()
    await skip_to(page, "live")
    live = page.locator(".hall-live")
    await expect(live).to_have_attribute("data-room", tense["room"])
    await expect(live.locator(".board")).to_be_in_viewport(ratio=1)
    assert sorted(await live.locator(".seat strong").all_inner_texts()) == sorted(
        pair(watch, tense)
    )

    await games[1][0][0].send(room.stream, "resign")
    await expect(page.locator(".hall-verdict")).to_have_text(
        f"{room.view['seats'][1]['name']} wins"
    )
    await step(page)
    await skip_to(page, "live")
    await expect(live).to_have_attribute("data-room", quiet["room"])


async def test_the_podium_cuts_in_and_stays_up_without_a_connection(process, visit, connect):
    organiser, watch = await field(connect, process, 5, JENGA)
    await draw(organiser, watch, call=True)
    page = await hall(visit, process, watch, OLD_PROJECTOR)
    podium = [names(5)[entry] for entry in await play_out(organiser, watch)]
    await expect(page.locator(".hall-podium .who")).to_have_text(podium)
    await expect(page.locator(".hall-podium li").first).to_contain_text("Champion")
    assert await page.evaluate("document.getAnimations().length") == 0, "motion is reduced"
    shown = await page.evaluate(NAMES_ON_SHOW, ".hall .fit")
    assert [each for each in shown if not each["inside"]] == []

    await expect(page.locator(".hall-link")).to_be_empty()
    await process.kill()
    await expect(page.locator(".hall-link")).to_have_text("Reconnecting…")
    await expect(page.locator(".hall-podium .who")).to_have_text(podium)
