import asyncio
import re
from random import Random

import msgpack
import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button
from tests.browser.support.devices import OLD_PROJECTOR, PATIENCE_MS, PROJECTOR
from tests.browser.support.legibility import faults
from tests.browser.support.tournaments import CHECKERS, JENGA, draw, field, names, play_out

LONGER_THAN_A_SCENE_MS = 26_000
A_FEW_FRAMES_MS = 120

pytestmark = pytest.mark.still


def pair(watch, match):
    entries = [side["entry"] for side in match["sides"] if side["entry"] is not None]
    return [watch.view["entries"][entry]["name"] for entry in entries]


async def hall(visit, server, watch, device=PROJECTOR):
    """A hall screen whose time moves only when the test says so."""

    async def stop_time(page):
        await page.clock.install(time=0)
        await page.clock.pause_at(3600)

    page = await visit(server, f"/hall/{watch.stream}", device, before=stop_time)
    await loaded(page)
    return page


async def loaded(page):
    async with asyncio.timeout(PATIENCE_MS / 1000):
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

    async def redraw(phrase):
        await organiser.send(watch.stream, "redraw", cup=0, round=0, phrase=phrase)
        await watch.until(lambda view: phrase in str(view["record"][-1]["lot"]))
        await expect(page.locator(".hall-opening")).to_contain_text(phrase)
        return [pair(watch, match) for match in playing.matches(watch)[:4]]

    async def plays(pairs):
        for shown, drawn in enumerate(pairs, 1):
            await step(page, 7000)
            await expect(page.locator(".hall-spotlight .who")).to_have_text(drawn)
            await expect(page.locator(".hall-ceremony li")).to_have_count(shown)
        assert sorted(await page.locator("li em").all_inner_texts()) == ["bye", "byes", "byes"]
        await step(page, 7000)
        assert await scene(page) == "bracket"

    # A draw gives way to the one that replaces it, and goes on if that one is undone.
    await redraw("pomyłka")
    await organiser.send(watch.stream, "undo", line=len(watch.view["record"]) - 1)
    await expect(page.locator(".hall-opening")).to_contain_text("żółty")
    await plays(first)
    await watch.until(lambda view: view["record"][-1]["kind"] == "undo")
    await redraw("jeszcze raz")
    await plays(await redraw("do trzech razy"))

    await page.reload()
    await loaded(page)
    assert await scene(page) == "bracket"


async def test_calls_name_their_tables_and_notices_stay_in_every_scene(node, visit, connect):
    organiser, watch = await field(
        connect, node, 48, JENGA | {"name": "Klasy IV–VIII"}, tables={"jenga": 24}
    )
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
    assert (seen, await scene(page)) == (expected, "names")
    while await scene(page) == "names":
        await step(page)

    strip = page.locator(".hall-strip .hall-where")
    await expect(strip).to_have_text(["Table 1", "Table 2"])
    await step(page, 5000)
    await expect(strip).to_have_text(["Table 3", "Table 4"])
    headers = page.locator(".hall-strip header > :not(.unseen)")
    await expect(headers).to_have_text(["Jenga: Klasy IV–VIII", "Called"] * 2)
    third = next(m for m in playing.matches(watch, "called") if m["table"]["number"] == 3)
    await organiser.send(watch.stream, "order_replay", cup=0, match=third["id"], attempt=1)
    await expect(page.locator(".hall-strip em")).to_have_text(["Play again", "Called"])
    await organiser.send(watch.stream, "set_break", cup=0, on_break=True)
    await expect(page.locator(".hall-notices .fit")).to_have_text(["Break", "Obiad o 12:30"])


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

    await expect(page.locator(".hall-link")).to_be_empty()
    await process.kill()
    await expect(page.locator(".hall-link")).to_have_text("Reconnecting…")
    assert await faults(page) == []
    await expect(page.locator(".hall-podium .who")).to_have_text(podium)


async def test_a_large_draw_turns_its_pages_rather_than_shrink(node, visit, connect):
    organiser, watch = await field(connect, node, 16, JENGA)
    page = await hall(visit, node, watch, OLD_PROJECTOR)
    await draw(organiser, watch)
    await expect(page.locator(".hall-opening")).to_be_visible()
    listed = []
    for _ in range(10):
        await step(page, 7000)
        listed.append(await page.locator(".hall-ceremony li").count())
        assert await faults(page) == []
    assert listed == [1, 2, 3, 4, 5, 6, 7, 8, 1, 2]


async def test_the_remote_pauses_and_steps_but_a_draw_is_never_missed(node, visit, connect):
    organiser, watch = await field(connect, node, 12, JENGA, CHECKERS, tables={"jenga": 6})
    await draw(organiser, watch, call=True)
    page = await hall(visit, node, watch)
    remote, strip = page.locator(".hall-controls"), page.locator(".hall-strip .hall-where")
    await expect(remote).to_have_css("opacity", "1")
    await button(page, "Next scene").click()
    await button(page, "Pause").click()
    await expect(page.get_by_role("img", name="The scene is paused")).to_be_visible()
    picture = await page.locator(".hall-stage").inner_text()
    await step(page)
    await expect(remote).to_have_css("opacity", "0")
    assert await scene(page) == "bracket"
    assert await page.locator(".hall-stage").inner_text() == picture
    await page.keyboard.press("Tab")
    await expect(remote).to_have_css("opacity", "1")

    await page.keyboard.press("PageUp")
    assert await scene(page) == "calls"
    await page.keyboard.press("ArrowLeft")
    assert await scene(page) == "welcome"

    await draw(organiser, watch, cup=1)
    await expect(page.locator(".hall-opening")).to_be_visible()
    await expect(strip).to_have_text(["Table 1", "Table 2"])
    await step(page, 4000)
    await expect(page.locator(".hall-ceremony li")).to_have_count(1)
    await page.locator(".hall-ceremony").click()
    await page.keyboard.press("Space")
    await step(page)
    await expect(button(page, "Resume")).to_be_attached()
    await expect(page.locator(".hall-ceremony li")).to_have_count(1)
    await page.keyboard.press("ArrowRight")
    await expect(page.locator(".hall")).to_have_attribute("data-scene", "calls")


async def test_a_final_is_watched_before_the_first_round_of_a_cup_with_a_late_entry(
    node, visit, connect
):
    organiser, watch = await field(connect, node, 0, CHECKERS, CHECKERS)
    clients = [await connect(node) for _ in range(51)]
    for number, client in enumerate(clients):
        await client.send(watch.stream, "enter", name=f"Gracz {number}", cups=[int(number >= 48)])
    await draw(organiser, watch, call=True)
    await organiser.send(watch.stream, "late_entry", cup=0, entry=50)
    await organiser.send(watch.stream, "withdraw", cup=1, entry=50)
    await draw(organiser, watch, cup=1, call=True)
    called = [*playing.matches(watch, "called"), *playing.matches(watch, "called", 1)]
    assert len(called) == 25
    for match in called:
        await playing.start_match(match, clients)
    await watch.until(lambda _: playing.matches(watch, "playing", 1))

    watched = asyncio.Queue()

    def note(frame):
        message = msgpack.unpackb(frame)
        if message["type"] == "watch" and message["stream"] != watch.stream:
            watched.put_nowait(message["stream"])

    async def listen(page):
        page.on("websocket", lambda socket: socket.on("framesent", note))

    await visit(node, f"/hall/{watch.stream}", OLD_PROJECTOR, before=listen)
    assert called[-1]["room"] in [await watched.get() for _ in range(24)]
