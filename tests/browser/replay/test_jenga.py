"""What the shared screens do for a game that is slow, asks ages and may be missing."""

import asyncio
import re

from playwright.async_api import expect

from engine.games import GAMES
from server.node import running
from server.work.pool import Lane
from tests import playing
from tests.browser.support.actions import at_step, button, room_of, stop_clock
from tests.browser.support.devices import STILL
from tests.browser.support.tournaments import draw

JENGA = {"game": "jenga"}
SMALL_SCREEN = {"viewport": {"width": 640, "height": 480}}


def as_text(page):
    """The tower's picture has its own tests, and is slow without a graphics card."""
    return page.add_init_script("localStorage['plansza.jenga-text'] = 'true'")


async def test_the_younger_starts_and_the_clock_stands_while_a_stroke_is_worked_out(
    node, visit, connect, monkeypatch
):
    elder = await connect(node)
    room = await elder.watch(await elder.send(None, "invite_friend", name="Jan", rules=JENGA))
    await elder.send(room.stream, "ready", age=70)
    page = await visit(node, f"/r/{room.stream}", STILL, before=as_text)
    await page.get_by_label("Your name").fill("Ola")
    await button(page, "Join the game").click()
    await page.get_by_label("How old are you?").fill("9")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("The younger player starts: Ola.")).to_be_visible()

    monkeypatch.setattr(Lane, "run", lambda *_: asyncio.Event().wait())
    await button(page, "Level 6, left: block").click()
    await room.until(lambda view: view["pending"])
    minutes, seconds = divmod(-(-room.view["clocks"][0] // 1000), 60)
    await expect(page.locator(".seat.near .clock")).to_have_text(f"{minutes}:{seconds:02}")


async def topple(seats):
    """Yanks out the blocks of one level."""
    client, room = seats[0]
    for level in (3, 4):
        await client.play(room, {"type": "try_block", "level": level, "slot": 1})
    while turn := room.view["turn"]:
        position = room.view["position"]
        if position["landing"]:
            move = {"type": "place", "slot": position["landing"]["slots"][0]}
        else:
            slot = next(n for n, block in enumerate(position["levels"][6]) if block is not None)
            stroke = {"direction": 1, "distance": 80, "speed": 400, "force": 40}
            move = {"type": "stroke", "level": 6, "slot": slot, **stroke}
        await seats[turn["seat"]][0].play(seats[turn["seat"]][1], move)
        for _, watch in seats:
            await watch.until(lambda view, turn=turn: view["turn"] != turn)


async def test_neither_the_hall_nor_a_replay_tells_the_result_before_the_tower_is_down(
    node, visit, connect
):
    cup = {"rules": JENGA | {"choose_seconds": None}, "venue": "online"}
    organiser, watch, clients = await playing.tournament(connect, node, 2, cup)
    await draw(organiser, watch, call=True)
    seats = await playing.start_match(playing.matches(watch, "called")[0], clients)
    room = seats[0][1]

    async def hall(live):
        async def prepare(page):
            await as_text(page)
            await page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
            await page.clock.install()

        page = await visit(node, f"/hall/{watch.stream}", SMALL_SCREEN, before=prepare)
        await expect(page.locator(".hall")).to_be_visible()
        while await page.locator(".hall-live").count() != live:
            await page.clock.fast_forward(2000)
        if live:
            await expect(page.locator(".jenga-flat")).to_be_visible()
        await stop_clock(page)
        return page

    halls = [await hall(live=True), await hall(live=False)]
    await topple(seats)
    await watch.until(lambda view: view["cups"][0]["podium"])
    await expect(halls[0].locator(".hall-live .on-turn")).to_have_count(0)
    winner = room.view["seats"][room.view["outcome"]["winner"]]["name"]
    for page in halls:
        await expect(page.locator(".hall")).to_have_attribute("data-scene", "live")
        await page.clock.run_for(300)
        await expect(page.locator(".hall-verdict")).to_have_count(0)
        while not await page.locator(".hall-verdict").count():
            await expect(page.locator(".hall")).to_have_attribute("data-scene", "live")
            await page.clock.run_for(700)
        await expect(page.locator(".hall-verdict")).to_contain_text(winner)
        await page.clock.resume()
        await expect(page.locator(".hall")).to_have_attribute("data-scene", "podium")

    plays = len(room.view["history"])
    await page.goto(f"/replay/{room.stream}?step={plays - 1}")
    await at_step(page, plays - 1)
    await stop_clock(page)
    await button(page, "Play").click()
    await at_step(page, plays)
    await expect(page.locator(".caption")).not_to_contain_text("wins")
    await page.clock.resume()
    await expect(page.locator(".caption")).to_contain_text("toppled the tower.")

    await button(page, "Play").focus()
    await page.keyboard.press("Home")
    for speed in ("1×", "2×"):
        await page.get_by_text(speed).click()
    await stop_clock(page)
    await button(page, "Play").click()
    await page.clock.run_for(1000)  # less than a try takes to watch at life's speed
    await at_step(page, 2)


async def test_a_game_that_this_server_cannot_run_is_offered_at_tables_only(
    tmp_path, visit, connect, monkeypatch
):
    monkeypatch.setattr("server.node.missing_games", lambda: {"jenga": "no physics here"})
    async with running("127.0.0.1", 0, tmp_path) as node:
        page = await visit(node, f"/admin#{node.key}", STILL)
        form = page.locator(".cup-form", has_text="Jenga")
        await expect(form).to_contain_text(re.compile("at real tables only.*no physics here"))
        await expect(form.get_by_label("Online", exact=True)).to_have_count(0)
        await page.get_by_label("Only with its code or link").check()
        await button(page, "Create the tournament").click()
        await page.wait_for_url("**/admin/t-*")
        watch = await (await connect(node)).watch(room_of(page))
        assert [cup["venue"] for cup in watch.view["cups"]] == ["online", "online", "table"]
        await page.goto("/")
        others = [game.title.en for game in GAMES if game.name != "jenga"]
        await expect(page.locator(".tile.game strong")).to_have_text(others)
