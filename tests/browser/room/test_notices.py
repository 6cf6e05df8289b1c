"""A player is told at the board, in view on a small phone, of whatever concerns them."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, button, confirm, rule, sit_down, tap_move
from tests.browser.support.axe import accessible
from tests.browser.support.link import Link
from tests.browser.support.tournaments import draw

pytestmark = pytest.mark.still

SMALL = {"width": 360, "height": 600}
OVERLAP = """() => {
  const [notice, board] = [".room-notice", ".board"].map((each) =>
    document.querySelector(each).getBoundingClientRect());
  return notice.bottom > board.top + 8;
}"""


async def told(page, text):
    notice = page.locator(".room-notice")
    await expect(notice).to_contain_text(text)
    await expect(notice).to_be_in_viewport(ratio=1)


async def test_offline_the_clock_runs_and_on_return_nothing_is_dropped_in_silence(
    node, visit, connect
):
    cup = {"rules": playing.CHINCZYK | {"turn_seconds": 2}}
    organiser, watch, clients = await playing.tournament(connect, node, 2, cup)
    await draw(organiser, watch, call=True)
    (client, room), _ = await playing.start_match(playing.matches(watch, "called")[0], clients)
    await organiser.send(room.stream, "pause")
    link = Link()
    page = await sit_down(visit, node, room, client, link.attach, viewport=SMALL)
    await organiser.send(room.stream, "add_time", seat=1, seconds=60)
    await expect(page.locator(".seat.far .clock")).to_have_text("1:02")
    await organiser.send(room.stream, "add_time", seat=0, seconds=2)
    await organiser.send(room.stream, "resume")
    await expect(page.get_by_text("Your turn")).to_be_visible()
    await link.drop()
    await page.locator(".prompt .primary").click()
    await expect(page.locator(".connection")).to_have_text(
        "No connection. Your tap has not arrived yet. The clock is still running!"
    )
    await expect(page.locator(".seat.on-turn .clock")).to_have_text("0:00")
    await room.until(lambda view: view["history"])
    link.mend()
    await told(page, "While you were offline: Time ran out, so the server played for you")
    await told(page, "Your move arrived too late, and does not count.")
    await accessible(page)


async def test_a_bot_waits_for_its_player_and_explains_a_huff(node, visit, connect):
    client = await connect(node)
    rules = playing.CHECKERS | {"capture": "huff"}
    stream = await client.send(None, "play_bot", name="Ala", rules=rules, level="easy")
    await client.send(stream, "ready")
    room, random = await client.watch(stream), Random(0)

    def is_due(view):
        return view["turn"]["seat"] == room.you["seat"]

    while True:
        options = (await room.until(is_due))["position"]["options"]
        quiet = [move for move in options if "-" in move]
        if len({move[:2] for move in options if ":" in move}) == 1:
            break
        captures = sorted((move for move in options if ":" in move), key=len)
        await client.play(
            room, {"type": "move_piece", "move": (captures or [random.choice(quiet)])[-1]}
        )
    link = Link()
    page = await sit_down(visit, node, room, client, link.attach, viewport=SMALL)
    await link.drop()
    await told(page, "The bot will wait for you.")
    await expect(page.locator(".connection")).to_have_text(
        "No connection. Check the Wi-Fi. Reconnecting…"
    )
    await tap_move(page, quiet[0])
    link.mend()
    lesson = "If you can capture, you must! You did not, so you lose the piece on"
    await expect(page.locator(".board .missed .huffed")).to_be_visible()
    await expect(page.locator(".prompt")).to_contain_text(lesson)


async def test_namesakes_and_the_home_page_after_a_game_that_ended_unseen(node, visit, connect):
    host, guest = await connect(node), await connect(node)
    stream = await host.send(None, "invite_friend", name="Ola", rules=playing.CHECKERS)
    await guest.send(stream, "sit", name="Ola")
    seats = await playing.start(stream, host, guest)
    await playing.move(seats)
    (client, _), (opponent, _) = seats
    page = await visit(node, f"/r/{stream}", before=as_device(client), viewport=SMALL)
    await opponent.send(stream, "offer_tie")
    await told(page, "Ola (Black) offers a draw.")
    assert not await page.evaluate(OVERLAP)
    await page.goto("/")
    await expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    await opponent.send(stream, "resign")
    await page.reload()
    replay = page.locator(f"a[href='/replay/{stream}']")
    await expect(replay).to_contain_text("Ola (White) – Ola (Black)")
    await expect(page.get_by_role("link", name="Carry on")).to_have_count(0)


async def test_a_game_after_a_tie_with_its_judge_and_a_card_that_moves(node, visit, connect):
    organiser, watch, clients = await playing.tournament(
        connect, node, 2, {"rules": playing.CHECKERS}
    )
    await draw(organiser, watch, call=True)
    for client, room in await playing.start_match(playing.matches(watch, "called")[0], clients):
        await client.send(room.stream, "offer_tie")
    await watch.until(lambda _: playing.matches(watch)[0]["attempt"] == 2)
    match = playing.matches(watch)[0]
    page = await visit(node, f"/r/{match['room']}", before=as_device(client), viewport=SMALL)
    await expect(page.locator(".curtain .notice")).to_be_in_viewport(ratio=1)
    await expect(page.locator("h1")).to_contain_text("game 2")
    seats = await playing.start_match(match, clients)
    (_, room), (caller, _) = seats
    first, second = (seat["name"] for seat in room.view["seats"])
    await client.play(room, {"type": "move_piece", "move": "c3-d4"})
    await caller.send(room.stream, "call_judge")
    await organiser.send(room.stream, "say", text="I am on my way", to=0)
    await told(page, "Judge: I am on my way")

    judge = await visit(node, f"/admin#{node.key}", viewport=SMALL)
    await judge.goto(f"/r/{room.stream}")
    await button(judge, "Add time").click()
    await expect(judge.get_by_role("radio", name=second)).to_be_checked()
    await confirm(judge, "Add time")
    await expect(page.locator(".seat.far .clock")).to_have_text(re.compile("^(11:00|10:5.)"))
    await rule(judge, "Undo the added time")
    await expect(page.locator(".seat.far .clock")).to_have_text(re.compile("^(10:00|9:5.)"))
    await button(judge, "Take the last move back").click()
    await expect(judge.locator("dialog")).to_contain_text(f"{first} moves c3 to d4.")
    await confirm(judge, "Take the last move back")
    await expect(page.locator(".log li")).to_have_count(0)
    await rule(judge, "Put the move back")
    await expect(page.locator(".log li")).to_have_text(["c3-d4"])

    entry = room.view["seats"][0]["entry"]
    card = (await organiser.ask(watch.stream, "desk"))["people"][entry]["card"]
    await (await connect(node)).send(watch.stream, "claim_card", code=card)
    await told(page, "Your card was used on another phone.")
    await organiser.send(watch.stream, "walkover", cup=0, match=0, winner=entry)
    await expect(judge.locator(".result").get_by_role("link").first).to_have_text(
        "Back to the console"
    )
