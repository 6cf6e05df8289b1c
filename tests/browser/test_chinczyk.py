import msgpack
import pytest
from playwright.async_api import expect

from engine.chance import Chance
from tests import playing
from tests.browser.hands import at_decision, button, get_ready, invite, room_of


@pytest.mark.timeout(400)
@pytest.mark.still
async def test_a_whole_game_by_clicking_with_an_observer(node, visit, connect):
    host, guest = await invite(visit, node, "chinczyk")
    await host.get_by_label("green").check()
    pages = await get_ready(host, guest)
    await expect(host.locator(".seat.near")).to_contain_text("green")
    observer = await visit(node, host.url, reduced_motion="reduce")

    room = await (await connect(node)).watch(room_of(host))
    while turn := room.view["turn"]:
        page, position = pages[turn["seat"]], room.view["position"]
        if len({option["to"] for option in position["options"]}) > 1:
            await at_decision(page, turn["decision"])
            ahead = max(position["options"], key=lambda option: option["to"])
            await button(page, f"Pawn {ahead['pawn'] + 1}").click()
        elif position["die"] is None:
            await at_decision(page, turn["decision"])
            await button(page, "Roll the die").click()
        elif turn["decision"] > 30:  # before that, an only move is left to play itself
            await page.evaluate(TAP_PAWN, turn["decision"])
        await room.until(lambda view, turn=turn: view["turn"] != turn)

    await expect(pages[room.view["outcome"]["winner"]].get_by_text("You win!")).to_be_visible()
    await expect(observer.get_by_text("Both pawns are home")).to_be_visible()
    last_roll = [p for p in room.view["history"] if p["play"]["type"] == "rolled"][-1]
    said = f"{room.view['seats'][last_roll['seat']]['name']} rolls {last_roll['play']['die']}"
    await expect(observer.locator(".log li").nth(-2)).to_have_text(said)
    await button(observer, "Check this game").click()
    await expect(observer.get_by_text("All correct")).to_be_visible()


# An only move may play itself at any moment, so this looks and taps in one step.
TAP_PAWN = """(decision) => document
    .querySelector(`[data-decision="${decision}"] .prompt .primary`)?.click()"""


async def test_tapping_the_board_and_the_reason_for_a_bound_pawn(node, visit, monkeypatch):
    faces = [1, 1, 2, 6, 3]
    monkeypatch.setattr(Chance, "below", lambda _, bound, n: faces[n] - 1 if n else 0)
    first, second = await get_ready(*await invite(visit, node, "chinczyk"))
    await first.locator(".die-spot.inviting").tap()
    await button(second, "Roll the die").click()
    await expect(first.get_by_text("Bartek rolls 2 – no move.")).to_be_visible()
    await button(first, "Roll the die").click()
    await first.locator(".pawn.inviting[data-pawn='0-0']").tap()
    await expect(first.get_by_text("After a six, only pawn 1 moves on.")).to_be_visible()


async def test_one_altered_roll_fails_the_check(node, visit, connect):
    seats = await playing.friendly(connect, node, playing.CHINCZYK)
    for _ in range(6):
        await playing.move(seats)
    await seats[0][0].send(seats[0][1].stream, "resign")

    def alter(frame):
        message = msgpack.unpackb(frame)
        if message["type"] == "view":
            roll = message["view"]["history"][0]["play"]
            roll["die"] = roll["die"] % 6 + 1
        return msgpack.packb(message)

    async def through_a_cheat(page):
        def route(socket):
            socket.connect_to_server().on_message(lambda frame: socket.send(alter(frame)))

        await page.route_web_socket("**/ws", route)

    page = await visit(node, f"/r/{seats[0][1].stream}", before=through_a_cheat)
    await button(page, "Check this game").click()
    await expect(page.get_by_text("Roll 1 does not follow from the seed.")).to_be_visible()
