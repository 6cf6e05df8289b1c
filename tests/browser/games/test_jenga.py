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
    room_of,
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
MIDDLE, SIDE = (-45, -7), (-21, 1)
GENTLE = {"type": "gentle_stroke", "slot": 1, "direction": -1, "distance": 100}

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
    await asyncio.wait_for(room.until(lambda view: len(view["history"]) > before), 200)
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

    tried = await played(room, player, swipe(player, MIDDLE))
    assert (tried["kind"], tried["slot"], tried["feel"]) == ("try", 1, "loose")
    await expect(player.locator(".prompt")).to_contain_text("This one is loose! Drag it out")
    assert await player.evaluate("felt") == [[15]]

    lift = await touch(player, (MIDDLE, (MIDDLE[0] - 70, 0)))
    await expect(player.locator(".jenga-swipe")).to_contain_text("this block is yours")
    half = await played(room, player, lift())
    assert (half["chosen"], half["free"]) == (True, False)
    assert half["out"] == pytest.approx(-53, abs=4)
    await expect(observer.locator(".prompt")).to_contain_text("half out")
    assert await picture(observer) != fresh

    await picture(player)
    assert (await played(room, player, swipe(player, MIDDLE, (-90, 10))))["free"]
    await picture(player)
    await swipe(player, (-45, -135))  # beside the left-hand place on top
    placed = await played(room, player, button(player, "Lay it").tap())
    assert (placed["level"], placed["slot"], placed["from_level"]) == (18, 0, tried["level"])
    await expect(player.locator(".log li").last).to_contain_text("Level 19, side: laid on top")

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
    lower = (SIDE[0], SIDE[1] + 11)  # the tower has grown
    side = await played(room, player, swipe(player, lower, (-140, 15), ms=120))
    assert (side["level"], side["slot"], side["stopped"], side["out"]) == (10, 2, True, 0)
    await expect(player.locator(".prompt")).to_contain_text("so the hand stopped. Try another.")
    await expect(player.locator(".jenga .primary")).to_have_count(0)
    await button(player, "By force…").tap()
    await expect(player.locator(".jenga .primary")).to_have_text("Better not")

    # The fall is watched in full motion, on clocks that move only when told.
    pages = player, observer
    for page in pages:
        await at_decision(page, room.view["turn"]["decision"])
        standing = await picture(page)
        await page.emulate_media(reduced_motion="no-preference")
        await stop_clock(page)
    assert (await played(room, player, swipe(player, lower, (-140, 15), ms=120)))["fell"]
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
        await expect(page.locator(".result")).to_contain_text("toppled the tower.")
        heaps.add(await picture(page))
    assert len(falling) == len(heaps) == 1
    assert len({standing, *falling, *heaps}) == 3


async def test_a_drag_moves_the_block_under_it_or_else_the_camera(node, visit, connect):
    (client, room), _ = await playing.friendly(connect, node, UNTIMED)
    page = await open_room(visit, node, room.stream, client)
    views = [await picture(page)]
    tried = await played(room, page, swipe(page, SIDE))
    views.append(await picture(page))

    lift = await touch(page, (MIDDLE, (-85, -7)), ((60, 60), (100, 60)))  # a pinch from a block
    await lift()
    views.append(await picture(page))
    await swipe(page, (-160, 110), (81, 0))  # from beside the tower, until that block is end-on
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
    pulled = await played(room, page, swipe(page, (0, -2), (0, 45)))
    assert (pulled["kind"], pulled["level"], pulled["slot"]) == ("stroke", tried["level"], 1)
    assert -37 < pulled["out"] < -10

    await page.set_viewport_size({"width": 320, "height": 520})
    await expect(page.locator(".jenga button")).to_have_count(4)
    for part in (".prompt", "canvas", ".seat.near"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)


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
    await expect(page.locator(".prompt")).to_contain_text("Level 10, side.")
    assert (await heard(page, "Level 10, right"))[-1] == "Level 10, right: block."
    await accessible(page)
    tried = await played(room, page, press("ArrowLeft", "Enter"))
    assert (tried["kind"], tried["level"], tried["slot"]) == ("try", 9, 1)
    await played(room, page, client.play(room, GENTLE | {"level": 9, "distance": 20}))
    assert (await played(room, page, press("Backspace")))["out"] == 0
    assert (await played(room, page, press("Shift+ArrowDown")))["free"]

    await press("ArrowRight", *["ArrowUp"] * 6, *["Shift+ArrowLeft"] * 3)
    assert (await heard(page, "Turn -3"))[-1] == "Level 19, right. Shift 6. Turn -3."
    block = room.view["position"]["in_hand"]["block"]
    assert (await played(room, page, press("Enter")))["slot"] == 2
    [(_, x, _, _, _, turn, _, _)] = [p for p in room.view["position"]["poses"] if p[0] == block]
    assert x / 10 == pytest.approx(6, abs=2)
    assert math.degrees(2 * math.asin(turn / 10_000)) == pytest.approx(3, abs=1)
    await press("Enter")
    await heard(page, "Wait until it is your move.")


async def test_without_webgl_the_text_view_plays_and_warns_aloud(node, visit, connect):
    host, guest = await connect(node), await connect(node)
    rules = JENGA | {"choose_seconds": 4, "warning_seconds": 120, "finish_seconds": 600}
    stream = await host.send(None, "invite_friend", name="Ala", rules=rules)
    await guest.send(stream, "sit", name="Bartek")
    pages = {each: await open_room(visit, node, stream, each, NO_WEBGL) for each in (host, guest)}
    for page in pages.values():
        await expect(page.get_by_text("could not be shown in 3D")).to_be_visible()
    (mover, room), (waiter, _) = await playing.start(stream, host, guest)
    page, other = pages[mover], pages[waiter]

    await expect(page.get_by_role("alert")).to_contain_text("Hurry! Pull a block out.")
    assert await page.evaluate("clockAtSpeech") <= "2:00"
    await expect(other.get_by_role("alert")).to_contain_text("must hurry")
    await played(room, page, button(page, "Level 6, left: block").click())
    await expect(page.get_by_role("alert")).to_contain_text("Pull another block out.")
    await page.keyboard.press("ArrowRight")
    await expect(button(page, "Level 6, middle: block")).to_be_focused()
    await played(room, page, page.keyboard.press("Enter"))
    await expect(button(other, "Level 6, middle: loose")).to_be_visible()
    assert (await played(room, page, button(page, "Pull").click()))["free"]
    await expect(page.get_by_role("alert")).to_have_count(0)
    await expect(page.locator(".jenga-note").first).to_contain_text("You have 10 min to lay it.")
    await expect(button(page, "Lay it")).to_be_focused()
    await accessible(page)
    [said] = await page.evaluate("heard")
    assert said.startswith("Time is up.")
    assert await other.evaluate("heard") == []
    for key in ("ArrowLeft", *["ArrowUp"] * 8):
        await page.keyboard.press(key)
    await played(room, page, page.keyboard.press("Enter"))
    await expect(button(other, "Level 19, left: too high")).to_be_visible()
    await expect(other.get_by_role("rowheader", name="askew")).to_have_text("19 askew")
    assert not await has_three(page)


@pytest.mark.still
async def test_a_bot_game_has_no_clock_unless_asked_and_slow_laying_is_warned(node, visit, connect):
    page = await visit(
        node, "/play/jenga", before=lambda page: page.add_init_script(SENSES + NO_WEBGL)
    )
    await page.get_by_label("Your name").fill("Ala")
    watcher = await connect(node)
    for seconds in (None, 180):
        await page.locator(".bots button").first.click()
        await page.wait_for_url("**/r/*")
        assert (await watcher.watch(room_of(page))).view["rules"]["choose_seconds"] == seconds
        await page.go_back()
        await page.get_by_text("Change the rules").click()
        await page.get_by_label("Keep the time limit against a bot").check()

    (client, room), _ = await playing.friendly(connect, node, JENGA | {"finish_seconds": 14})
    page = await open_room(visit, node, room.stream, client, NO_WEBGL)
    await expect(page.locator(".jenga-text")).to_be_visible()
    await client.play(room, GENTLE | {"level": 8})
    await expect(page.get_by_role("alert")).to_contain_text("Hurry! Press “Lay it”.")
    await page.evaluate("clockAtSpeech")
    assert (await page.evaluate("heard"))[0].endswith("seconds to lay the block.")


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
    link.stall()
    await press("Shift+ArrowDown")
    await link.drop()
    await expect(page.locator(".board.unconfirmed")).to_be_visible()
    await expect(page.locator(".prompt")).to_contain_text("Sliding the block…")
    assert room.view["history"] == []
    link.mend()
    await at_decision(page, 1)
    await expect(page.locator(".unconfirmed")).to_have_count(0)
    assert (await heard(page, "Level 19, middle"))[-3:] == [
        *("Level 7, middle: taken out.", "Pick a place on top and press “Lay it”."),
        "Level 19, middle. Shift 0. Turn 0.",
    ]
    await room.until(lambda view: view["history"])
    await played(room, page, press("Enter"))
    assert (await heard(page, "is next."))[-2:] == [
        *("Level 19, middle: laid on top.", f"{name} is next."),
    ]

    await other.reach(room.seq)
    pull = {"level": 3, "slot": 1, "direction": -1, "distance": 100, "speed": 80, "force": 20}
    await opponent.play(other, {"type": "stroke", **pull})
    await opponent.play(other, {"type": "place", "slot": 0})
    assert await heard(page, "Press a block") == [
        *(f"{name}. Level 4, middle: taken out.", f"{name}. Level 19, left: laid on top."),
        *("Your move.", "Press a block to feel if it is loose."),
    ]
    await expect(page.locator(".position p")).to_have_text(
        [
            *("The tower has 19 levels.", "Level 4: only left and right."),
            *("Level 7: only left and right.", "Level 19: only left and middle."),
        ]
    )

    await room.reach(other.seq)
    await tab_to(page, ".jenga-text button")
    await press(*["ArrowDown"] * 10)
    await expect(button(page, "Level 7, right: block")).to_be_focused()
    assert (await played(room, page, press("Shift+ArrowDown")))["stopped"]
    await heard(page, "so the hand stopped")
    assert (await played(room, page, press("f", "Shift+ArrowDown")))["fell"]
    result = f"{name} wins. You toppled the tower. Whoever does so loses."
    assert (await heard(page, "wins")).count(result) == 1
    await expect(page.locator(".jenga-text")).to_have_text("The blocks lie on the table.")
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
