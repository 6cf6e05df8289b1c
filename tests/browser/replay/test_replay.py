import asyncio
import re
from random import Random

from playwright.async_api import expect

from server.live.hub import random_seed
from server.node import running
from server.web.routes import replays
from tests import playing
from tests.browser.support.actions import as_device, at_step, button
from tests.browser.support.axe import accessible
from tests.browser.support.devices import STILL
from tests.browser.support.reflow import usable
from tests.browser.support.tournaments import draw
from tests.server.web.routes.test_replays import get, judged_game, play


def fixed_dice(stream):
    """For a game that is sure to offer choices."""
    return "ab" * 32 if stream.startswith("r-") else random_seed(stream)


async def shows(page, position):
    squares = sorted(re.findall(r"[a-h][1-8]", position["fen"]))
    drawn = "pieces => pieces.map(piece => piece.dataset.piece).sort()"
    assert await page.locator("[data-piece]").evaluate_all(drawn) == squares


async def moves_behind(page, link):
    async with page.expect_download() as saving:
        await page.get_by_role("link", name=link).click()
    text = await asyncio.to_thread((await (await saving.value).path()).read_text)
    return re.findall(r"[a-h][1-8](?:[-:x][a-h][1-8])+", text)


async def test_stepping_by_buttons_keys_list_scrubber_link_and_autoplay_on_a_bad_link(
    node, visit, connect, monkeypatch
):
    monkeypatch.setattr(replays, "PAGE_BYTES", 500)
    seats = await playing.friendly(connect, node)
    shown = await play(seats, 10)
    (client, room), _ = seats
    await client.send(room.stream, "resign")

    async def lose_one_answer(page):
        await page.route("**/replay?from=*", lambda route: route.abort(), times=1)

    page = await visit(node, f"/replay/{room.stream}?step=7", STILL, before=lose_one_answer)

    async def reaches(step):
        await at_step(page, step)
        await shows(page, shown[step])

    await reaches(7)
    await expect(page.locator(".caption")).to_contain_text(room.view["history"][6]["play"]["move"])
    for name, step in [("To the start", 0), ("One step forward", 1)]:
        await button(page, name).click()
        await reaches(step)
    for key, step in [("End", 10), ("ArrowRight", 10), ("ArrowLeft", 9), ("Home", 0)]:
        await page.keyboard.press(key)
        await reaches(step)
    await page.locator(".moves button").nth(3).click()
    await page.keyboard.press("ArrowDown")
    await reaches(5)
    await expect(page.locator(".moves [aria-current]")).to_be_focused()
    await page.locator("[type=range]").fill("2")
    await reaches(2)
    track = await page.locator(".track").bounding_box()
    await page.mouse.move(track["x"] + 0.2 * track["width"], track["y"] + 10)
    await page.mouse.down()
    await page.mouse.move(track["x"] + 0.8 * track["width"], track["y"] - 100)
    await page.mouse.up()
    await reaches(8)
    await expect(page.get_by_role("slider")).to_have_attribute(
        "aria-valuetext", re.compile("Step 8 of 10")
    )
    await page.wait_for_url("**?step=8")

    await page.keyboard.press("Space")
    await reaches(10)
    await expect(button(page, "Play")).to_be_visible()
    await expect(page.locator(".caption")).to_contain_text(f"{room.view['seats'][1]['name']} wins")

    corner = page.locator("[data-square=a1]")
    before = await corner.bounding_box()
    await button(page, "Flip").click()
    await expect(page.locator(".seat.near")).to_contain_text("Black")
    assert (await corner.bounding_box())["y"] < before["y"]
    await accessible(page)
    await button(page, "Share").click()
    await accessible(page)


async def test_a_replay_says_what_a_judge_made_of_its_result(node, visit, connect):
    organiser, seats = await judged_game(connect, node)
    await play(seats, 1)
    client, room = seats[0]
    tournament = await organiser.watch(room.view["origin"]["tournament"])
    await client.send(room.stream, "resign")
    await tournament.until(lambda _: playing.matches(tournament, "finished"))
    page = await visit(node, f"/replay/{room.stream}?step=1", STILL)
    white, black = room.view["seats"]
    caption = page.locator(".caption")
    await expect(caption).to_contain_text(f"{black['name']} wins")
    await expect(caption).not_to_contain_text("judge")
    for winner, words in (
        (white["entry"], f"A judge corrected the result: {white['name']} wins the match."),
        (None, "A judge voided this game."),
    ):
        await organiser.send(tournament.stream, "correct", cup=0, match=0, winner=winner, voids=[])
        await expect(caption).to_contain_text(words)
    await tournament.until(lambda _: playing.matches(tournament, "called"))
    await page.goto(f"/r/{playing.matches(tournament)[0]['room']}")
    await expect(page.locator(".curtain")).to_contain_text("you play this game again")


async def test_an_observer_steps_back_through_new_moves_and_a_take_back_and_finds_the_game_later(
    node, visit, connect
):
    organiser, seats = await judged_game(connect, node)
    shown, room = await play(seats, 2), seats[0][1]
    page = await visit(node, f"/r/{room.stream}", STILL)
    await page.get_by_role("link", name="Step back").click()
    await at_step(page, 1)

    await play(seats, 1)
    await expect(page.locator(".moves li")).to_have_count(3)
    await shows(page, shown[1])
    undone = room.view["history"][-1]["play"]["move"]
    await organiser.send(room.stream, "take_back", decision=room.view["turn"]["decision"])
    await expect(page.locator(".moves li")).to_have_count(2)
    await room.until(lambda view: len(view["history"]) == 2)
    move = next(each for each in room.view["position"]["options"] if each != undone)
    await seats[0][0].play(room, {"type": "move_piece", "move": move})
    await page.locator(".moves button", has_text=move).click()
    await at_step(page, 3)
    await shows(page, room.view["position"])

    await page.get_by_role("link", name="Back to live").click()
    await expect(page.locator(".room.playing .log li")).to_have_count(3)

    # A tie is replayed, so the match's card leads on, and this game gets a link of its own.
    await seats[0][0].send(room.stream, "offer_tie")
    await seats[1][0].send(room.stream, "answer_tie", accept=True)
    await page.get_by_role("link", name="Back to the tournament").click()
    squares = [re.split("[-:]", played["play"]["move"]) for played in room.view["history"]]
    in_cup = await moves_behind(page, "Games (PDN)")
    assert [re.split("[-:x]", move) for move in in_cup] == squares
    await page.get_by_role("link", name="Replay of game 1 in match 1").click()
    assert await moves_behind(page, "Download PDN") == in_cup


async def test_odds_for_observers_and_the_hall_and_then_a_review_that_adds_up(
    tmp_path, visit, connect
):
    async with running("127.0.0.1", 0, tmp_path, fixed_dice) as node:
        cup = {"rules": {"game": "chinczyk", "turn_seconds": None}}
        organiser, watch, clients = await playing.tournament(connect, node, 2, cup)
        await draw(organiser, watch, call=True)
        seats = await playing.start_match(playing.matches(watch, "called")[0], clients)
        room, random = seats[0][1], Random(1)
        await play(seats, 20)
        observed = await (await connect(node)).watch(room.stream)
        await observed.until(lambda _: observed.odds is not None)
        first = round(100 * observed.odds)
        far_and_near = [f"{100 - first}%", f"{first}%"]

        page = await visit(node, f"/r/{room.stream}", STILL)
        await expect(page.locator(".chance b")).to_have_text(far_and_near)
        await page.set_viewport_size({"width": 640, "height": 480})
        await page.clock.install()
        await page.goto(f"/hall/{watch.stream}")
        await expect(page.locator(".hall")).to_be_visible()
        while not await page.locator(".hall-odds").count():
            await page.clock.fast_forward(3000)
        await expect(page.locator(".hall-odds b")).to_have_text(far_and_near)
        await page.close()

        while room.view["turn"]:
            await playing.move(seats, random)
        page = await visit(node, f"/t/{watch.stream}", STILL, before=as_device(seats[0][0]))
        await page.locator("a.match.finished").click()
        await expect(page.locator(".sums")).to_be_visible()
        for seat in (0, 1):
            cells = await page.locator(f".sums td:nth-child({seat + 2})").all_inner_texts()
            *terms, total = (round(10 * float(cell.replace("−", "-"))) for cell in cells)
            assert len(terms) == 5
            assert sum(terms) == total == 1000 * (room.view["outcome"]["winner"] == seat)

        _, review = await get(node, f"/api/rooms/{room.stream}/review")
        worst = review["mistakes"][0]
        await expect(page.locator(".pin")).to_have_count(len(review["mistakes"]))
        await page.locator(".marks button").first.click()
        await at_step(page, worst["step"])
        caption = page.locator(".caption")
        await expect(caption).to_contain_text(f"{worst['cost']:.1f} points lost")
        await expect(caption).to_contain_text(re.compile(f"[Pp]awn {worst['better_pawn'] + 1}"))
        await expect(page.locator(".arrows g")).to_have_count(2)
        await usable(page)
        chance = round(100 * review["chances"][worst["step"]])
        await expect(page.locator(".seat.near .chance b")).to_have_text(f"{chance}%")

        await page.locator(".chart").scroll_into_view_if_needed()
        box = await page.locator(".chart").bounding_box()
        await page.touchscreen.tap(box["x"] + box["width"] + 2, box["y"] + box["height"] / 2)
        await at_step(page, len(room.view["history"]))

        rolls = sum("die" in played["play"] for played in room.view["history"])
        await button(page, "Check this game").click()
        await expect(page.locator("dialog")).to_contain_text(f"worked out {rolls} rolls")
        await expect(page.locator(".check-verdict")).to_contain_text("All correct")
