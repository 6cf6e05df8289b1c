import asyncio
import math
import time

import pytest
from playwright.async_api import expect

from engine.jenga import tower
from tests import playing
from tests.browser.support.actions import (
    as_device,
    at_decision,
    button,
    sit_down,
    stop_clock,
    tab_to,
)
from tests.browser.support.axe import accessible
from tests.browser.support.link import Link
from tests.browser.support.speech import heard, screen_reader

JENGA = {"game": "jenga"}
UNTIMED = JENGA | {"choose_seconds": None}
# On a phone, from the picture's centre: the ends of two blocks of one level. Left is outwards.
MIDDLE, SIDE = (-60, -9), (-29, 0)

# Smooth edges are most of what a frame costs in software.
ROUGH_WEBGL = """
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, antialias: false });
};
"""
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"
SENSES = """
window.felt = []; window.heard = [];
navigator.vibrate = (pattern) => felt.push(pattern);
window.clockAtSpeech = new Promise((done) => {
  speechSynthesis.speak = ({ text }) => text && heard.push(text)
    && setTimeout(() => done(document.querySelector(".on-turn .clock").textContent), 500);
});
"""


@pytest.fixture(autouse=True)
def loose_middles(monkeypatch):
    thin = {3 * level + 1: 0.3 for level in range(tower.LEVELS)}
    monkeypatch.setattr(tower, "thin_blocks", lambda dice: thin)


async def open_room(visit, node, room, client=None, script=ROUGH_WEBGL, clock=False):
    """With reduced motion, because here every frame is drawn in software."""

    async def before(page):
        await page.add_init_script(SENSES + script)
        await screen_reader(page)
        if client:
            await as_device(client)(page)
        if clock:
            await page.clock.install(time=0)

    return await visit(node, f"/r/{room}", before=before, reduced_motion="reduce")


async def picture(page):
    """Once it is at rest."""
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    await expect(page.locator(".jenga-canvas")).to_have_attribute("data-moving", "false")
    return await snapshot(page)


async def snapshot(page):
    box = await page.locator("canvas").bounding_box()
    clear = {"x": box["x"] + 60, "y": box["y"] + 70, "width": box["width"] - 120, "height": 280}
    return await page.screenshot(clip=clear)


async def touch(page, *paths, ms=900):
    """Each finger goes along its (from, to), measured from the picture's centre, and stays down.

    It is reported once on the way, as on the slowest device, so no frame's timing can matter.
    """
    box = await page.locator("canvas").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = await page.context.new_cdp_session(page)
    now = time.time()

    async def send(kind, share, paths=paths):
        points = [
            {"id": n, "x": x + a + (c - a) * share, "y": y + b + (d - b) * share}
            for n, ((a, b), (c, d)) in enumerate(paths)
        ]
        event = {"type": kind, "touchPoints": points, "timestamp": now + share * ms / 1000}
        await screen.send("Input.dispatchTouchEvent", event)

    await send("touchStart", 0)
    await send("touchMove", 1)
    return lambda: send("touchEnd", 1, ())


async def swipe(page, at, by=(0, 0), ms=900):
    lift = await touch(page, (at, (at[0] + by[0], at[1] + by[1])), ms=ms)
    await lift()


async def played(room, page, action):
    """The one play that the action makes, once the page shows it."""
    before = len(room.view["history"])
    await action
    await asyncio.wait_for(room.until(lambda view: len(view["history"]) > before), 60)
    if room.view["turn"]:
        await at_decision(page, room.view["turn"]["decision"])
    [entry] = room.view["history"][before:]
    return entry["play"]


@pytest.mark.timeout(400)
async def test_gestures_to_a_collapse_that_everybody_sees_alike(node, visit, connect):
    (client, room), (opponent, other) = await playing.friendly(connect, node, UNTIMED)
    player = await open_room(visit, node, room.stream, client, clock=True)
    observer = await open_room(visit, node, room.stream, clock=True)
    fresh = await picture(observer)
    await picture(player)

    await expect(player.locator(".hint")).to_contain_text("1/3")
    tried = await played(room, player, swipe(player, MIDDLE))
    assert (tried["kind"], tried["slot"], tried["feel"]) == ("try", 1, "loose")
    await expect(player.locator(".jenga-tag")).to_contain_text("loose")
    assert await player.evaluate("felt") == [[15]]

    await expect(player.locator(".hint")).to_contain_text("2/3")
    lift = await touch(player, (MIDDLE, (MIDDLE[0] - 70, 0)))
    await expect(player.locator(".jenga-swipe")).to_contain_text("gently")
    shown = int((await player.locator(".jenga-swipe").inner_text()).split()[0])
    half = await played(room, player, lift())
    assert (half["chosen"], half["free"]) == (True, False)
    assert half["out"] == pytest.approx(-shown, abs=1)
    await expect(observer.locator(".prompt")).to_contain_text("mm out")
    assert await picture(observer) != fresh

    await picture(player)
    assert (await played(room, player, swipe(player, MIDDLE, (-90, 10))))["free"]
    await expect(player.locator(".hint")).to_contain_text("3/3")
    await button(player, "Left").tap()
    placed = await played(room, player, button(player, "Lay it").tap())
    assert (placed["level"], placed["slot"], placed["from_level"]) == (18, 0, tried["level"])
    assert await player.evaluate("localStorage['plansza.jenga-hints']") == '["tap","swipe","aim"]'

    await picture(player)
    await swipe(player, (10, 0))
    await expect(player.locator(".input-error")).to_have_text("Wait until it is your move.")
    await other.reach(room.seq)
    pull = {"level": 3, "slot": 1, "direction": -1, "distance": 100, "speed": 80, "force": 20}
    await opponent.play(other, {"type": "stroke", **pull})
    await opponent.play(other, {"type": "place", "slot": 1})
    await room.reach(other.seq)
    await at_decision(player, room.view["turn"]["decision"])
    await picture(player)
    side = await played(room, player, swipe(player, SIDE))
    assert (side["level"], side["slot"]) == (tried["level"], 2)

    # The fall is watched in full motion, on clocks that move only when told.
    pages = player, observer
    for page in pages:
        await at_decision(page, room.view["turn"]["decision"])
        standing = await picture(page)
        await page.emulate_media(reduced_motion="no-preference")
        await stop_clock(page)
    assert (await played(room, player, swipe(player, SIDE, (-140, 15), ms=120)))["fell"]
    assert room.view["outcome"] == {"winner": 1, "reason": "fell"}

    motion = room.view["position"]["motion"]
    ms = len(motion["frames"]) * motion["frame_ms"]
    falling, heaps = set(), set()
    for page in pages:
        await expect(page.locator(".room.over")).to_be_visible()
        await page.emulate_media(reduced_motion="reduce")  # the cameras cut, and so they agree
        await page.clock.fast_forward(ms * 2 // 3)
        falling.add(await snapshot(page))
        await expect(page.locator(".result")).to_have_count(0)
        await page.clock.fast_forward(ms)
        await page.clock.resume()
        await expect(page.locator(".result")).to_contain_text("The tower fell.")
        heaps.add(await picture(page))
    assert len(falling) == len(heaps) == 1
    assert len({standing, *falling, *heaps}) == 3


async def test_looking_round_moves_no_block_and_a_lost_picture_comes_back(node, visit, connect):
    (client, room), _ = await playing.friendly(connect, node, UNTIMED)
    page = await open_room(visit, node, room.stream, client)
    views = [await picture(page)]
    tried = await played(room, page, swipe(page, MIDDLE))
    views.append(await picture(page))

    await swipe(page, MIDDLE, (0, 80))  # across the marked block
    lift = await touch(page, (MIDDLE, (-100, -9)), ((60, 60), (100, 60)))  # a pinch from it
    await lift()
    views.append(await picture(page))
    await swipe(page, (-40, 90), (81, 0))  # along another block, until the marked one is end-on
    views.append(await picture(page))
    assert len(set(views)) == 4

    lose = await page.locator("canvas").evaluate_handle(
        "(canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context')"
    )
    await lose.evaluate("(it) => it.loseContext()")
    await expect(page.locator("caption")).to_have_text("The tower has 18 levels.")
    await lose.evaluate("(it) => it.restoreContext()")
    await expect(page.locator("canvas")).to_be_visible()
    assert await picture(page) == views[-1]

    assert len(room.view["history"]) == 1
    pulled = await played(room, page, swipe(page, (0, -5), (0, 45)))
    assert (pulled["kind"], pulled["level"], pulled["slot"]) == ("stroke", tried["level"], 1)
    assert -37 < pulled["out"] < -10


async def test_a_turn_by_keyboard_alone(node, visit, connect):
    (client, room), _ = await playing.friendly(connect, node, UNTIMED)
    page = await open_room(visit, node, room.stream, client)
    await picture(page)
    assert await has_three(page)

    async def press(*keys):
        for key in keys:
            await page.keyboard.press(key)

    await tab_to(page, ".jenga-canvas")
    await expect(page.get_by_text("Arrows: pick")).to_be_visible()
    keys, canvas = [await page.locator(it).bounding_box() for it in (".jenga-keys", "canvas")]
    assert keys["y"] + keys["height"] <= canvas["y"] + 1, "the keys cover the tower"
    await press("ArrowUp", "ArrowUp", "ArrowRight")
    await expect(page.locator(".prompt")).to_contain_text("Level 10, right.")
    assert (await heard(page, "Level 10, right"))[-1] == "Level 10, right: block."
    await accessible(page)
    tried = await played(room, page, press("ArrowLeft", "Enter"))
    assert (tried["kind"], tried["level"], tried["slot"]) == ("try", 9, 1)
    assert (await played(room, page, press("Shift+ArrowUp")))["out"] < -20
    assert (await played(room, page, press("Backspace")))["out"] == 0
    pulls = [await played(room, page, press("Shift+ArrowDown")) for _ in range(3)]
    assert [each["chosen"] + each["free"] for each in pulls] == [0, 1, 2]

    await press("ArrowRight", *["ArrowUp"] * 6, *["Shift+ArrowLeft"] * 3)
    assert (await heard(page, "Turn -3°"))[-1] == "Level 19, right. Shift 6 mm. Turn -3°."
    block = room.view["position"]["in_hand"]["block"]
    assert (await played(room, page, press("Enter")))["slot"] == 2
    [(_, x, _, _, _, turn, _, _)] = [p for p in room.view["position"]["poses"] if p[0] == block]
    assert x / 10 == pytest.approx(6, abs=2)
    assert math.degrees(2 * math.asin(turn / 10_000)) == pytest.approx(3, abs=1)
    await press("Enter")
    await heard(page, "Wait until it is your move.")


async def test_without_webgl_the_text_view_plays_and_warns_aloud(node, visit, connect):
    host, guest = await connect(node), await connect(node)
    rules = JENGA | {"choose_seconds": 4, "warning_seconds": 120, "finish_seconds": None}
    stream = await host.send(None, "invite_friend", name="Ala", rules=rules)
    await guest.send(stream, "sit", name="Bartek")
    pages = {each: await open_room(visit, node, stream, each, NO_WEBGL) for each in (host, guest)}
    for page in pages.values():
        await expect(page.get_by_text("could not be shown in 3D")).to_be_visible()
    (mover, room), (waiter, _) = await playing.start(stream, host, guest)
    page, other = pages[mover], pages[waiter]

    await expect(page.get_by_role("alert")).to_contain_text("Time is up.")
    assert await page.evaluate("clockAtSpeech") <= "2:00"
    await expect(other.get_by_role("alert")).to_contain_text("must choose a block now")
    await played(room, page, button(page, "Level 6, left: block").click())
    await page.keyboard.press("ArrowRight")
    await expect(button(page, "Level 6, middle: block")).to_be_focused()
    await played(room, page, page.keyboard.press("Enter"))
    await expect(button(other, "Level 6, middle: loose")).to_be_visible()
    await played(room, page, button(page, "Pull").click())
    await expect(page.locator(".commentary")).to_contain_text("30 mm out")
    await expect(page.get_by_role("alert")).to_be_visible()
    await played(room, page, page.keyboard.press("Enter"))
    await expect(page.get_by_role("alert")).to_have_count(0)
    await played(room, page, page.keyboard.press("Enter"))
    await expect(button(page, "Lay it")).to_be_focused()
    await accessible(page)
    [said] = await page.evaluate("heard")
    assert said.startswith("Time is up.")
    assert await other.evaluate("heard") == []
    await played(room, page, page.keyboard.press("Enter"))
    await expect(button(other, "Level 19, middle: too high")).to_be_visible()
    assert not await has_three(page)


@pytest.mark.still
async def test_a_game_to_its_end_by_screen_reader_on_a_link_that_drops(node, visit, connect):
    (client, room), (opponent, other) = await playing.friendly(connect, node, UNTIMED)
    name, link = room.view["seats"][1]["name"], Link()

    async def before(page):
        await page.add_init_script(NO_WEBGL)
        await screen_reader(page)
        await link.attach(page)

    page = await sit_down(visit, node, room, client, before)

    async def press(*keys):
        for key in keys:
            await page.keyboard.press(key)

    await tab_to(page, ".jenga-text button")
    await press(*["ArrowDown"] * 10, "ArrowLeft")
    await expect(button(page, "Level 7, middle: block")).to_be_focused()
    await heard(page, "Slide it out")
    link.stall()
    await press("Shift+ArrowDown")
    await link.drop()
    await expect(page.locator(".board.unconfirmed")).to_be_visible()
    await expect(page.locator(".prompt")).to_contain_text("Level 7, middle: sliding it 30 mm…")
    assert room.view["history"] == []
    link.mend()
    await at_decision(page, 1)
    await expect(page.locator(".unconfirmed")).to_have_count(0)
    assert await heard(page, "Keep going") == [
        *("Level 7, middle: loose, 30 mm out.", "Keep going, or push it back."),
    ]
    await button(page, "Level 8, middle: block").dispatch_event("click")
    await expect(page.locator(".toasts")).to_have_text("Push the other block back first.")
    await room.until(lambda view: view["history"])
    for key in ("Shift+ArrowDown", "Shift+ArrowDown", "Enter"):
        await played(room, page, press(key))
    assert (await heard(page, "is next."))[-2:] == [
        *("Level 19, middle: laid on top.", f"{name} is next."),
    ]

    await other.reach(room.seq)
    pull = {"level": 3, "slot": 1, "direction": -1, "distance": 100, "speed": 80, "force": 20}
    await opponent.play(other, {"type": "stroke", **pull})
    await opponent.play(other, {"type": "place", "slot": 0})
    assert await heard(page, "Find a loose block.") == [
        *(f"{name}. Level 4, middle: taken out.", f"{name}. Level 19, left: laid on top."),
        *("Your move.", "Find a loose block."),
    ]
    await expect(page.locator(".position p")).to_have_text(
        [
            *("The tower has 19 levels.", "Level 4: only left and right."),
            *("Level 7: only left and right.", "Level 19: only left and middle."),
        ]
    )

    await room.reach(other.seq)
    await press(*["ArrowDown"] * 10)
    await expect(button(page, "Level 7, right: block")).to_be_focused()
    await press("f")
    while room.view["turn"]:
        await played(room, page, press("Shift+ArrowDown"))
    assert (await heard(page, "wins")).count(f"{name} wins. The tower fell.") == 1
    await expect(page.locator(".board :focus")).to_have_count(1)
    await accessible(page)


async def has_three(page):
    return await page.evaluate("""async () => {
      const files = performance.getEntriesByType("resource").map(({ name }) => name);
      const scripts = files.filter((name) => name.endsWith(".js"));
      const texts = await Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
      return texts.some((text) => text.includes("WebGLRenderer"));
    }""")


@pytest.mark.still
async def test_other_pages_do_not_fetch_three_js(node, visit, connect):
    (_, checkers), _ = await playing.friendly(connect, node)
    page = await visit(node, f"/r/{checkers.stream}")
    await expect(page.locator(".board")).to_be_visible()
    await page.get_by_role("link", name="Plansza").click()
    await page.locator("a[href='/play/jenga']").click()
    await expect(page.get_by_text("Play a friend")).to_be_visible()
    assert not await has_three(page)


@pytest.mark.still
async def test_an_entrant_of_an_online_cup_fetches_three_js_before_the_draw(node, visit, connect):
    cups = [{"rules": JENGA, "venue": venue} for venue in ("table", "online")]
    _, watch, _ = await playing.tournament(connect, node, 0, *cups)
    pages = []
    for cup, name in enumerate(("Ala", "Bartek")):
        client = await connect(node)
        await client.send(watch.stream, "enter", name=name, cups=[cup])
        pages.append(await visit(node, f"/t/{watch.stream}", before=as_device(client)))
        await expect(pages[-1].get_by_role("heading", name=name)).to_be_visible()
    at_table, online = pages
    async with asyncio.timeout(30):
        while not await has_three(online):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert not await has_three(at_table)
