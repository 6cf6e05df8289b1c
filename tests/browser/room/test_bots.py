from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button, room_of, rule, tap_move
from tests.browser.support.devices import STILL
from tests.browser.support.reflow import usable


async def test_practice_against_a_bot_that_is_labelled_everywhere_unlike_a_person_called_bot(
    node, visit, connect
):
    page = await visit(node, "/play/checkers", STILL)
    await button(page, "Bot: easy").click()
    assert await page.get_by_label("Your name").evaluate("field => field.validity.valueMissing")
    await page.get_by_label("Your name").fill("Bot")
    await page.get_by_text("Change the rules").click()
    await usable(page)
    minutes = page.get_by_role("spinbutton").first
    await minutes.fill("0")
    await page.get_by_text("Change the rules").click()
    await button(page, "Bot: easy").click()
    await expect(page.get_by_text("Type a whole number from 1 to 1440.")).to_be_visible()
    await expect(minutes).to_be_focused()
    await minutes.fill("7")
    await minutes.press("Enter")
    await expect(page.get_by_text("7 min + 5 s")).to_be_visible()
    await expect(page.locator("summary", has_text="Change the rules")).to_be_focused()
    await page.reload()
    await expect(page.get_by_text("7 min + 5 s")).to_be_visible()
    await button(page, "Bot: easy").click()
    await expect(page.get_by_role("heading", name="You play Bot (easy)")).to_be_visible()
    await button(page, "I'm ready").click()

    room = await (await connect(node)).watch(room_of(page))
    await expect(page.locator(".seat.near.on-turn")).to_be_visible()
    await room.until(lambda view: view["turn"])
    person = [seat["bot"] for seat in room.view["seats"]].index(None)
    await room.until(lambda view: view["turn"]["seat"] == person)
    plays = len(room.view["history"])
    await tap_move(page, room.view["position"]["options"][0])
    await expect(page.locator(".log li")).to_have_count(plays + 2)
    await expect(page.locator(".seat strong")).to_have_text(["Bot (easy)", "Bot (you)"])
    await expect(page.locator(".seat.far .icon")).to_have_count(1)
    await expect(page.locator(".seat.near .icon")).to_have_count(0)
    assert "Bot (easy)" in await page.title()

    await rule(page, "Resign")
    await expect(page.locator(".result")).to_contain_text("Bot (easy) wins")
    await page.get_by_role("link", name="Replay and review").click()
    await button(page, "To the end").click()
    await expect(page.locator(".caption")).to_contain_text("Bot (easy) wins")
    await button(page, "Polski").click()
    await expect(page.locator(".seat strong")).to_have_text(["Bot (łatwy)", "Bot"])
    await expect(page.locator(".caption")).to_contain_text("Wygrywa Bot (łatwy)")


async def test_an_empty_queue_offers_a_bot_but_a_person_found_meanwhile_is_not_left_alone(
    node, visit, connect
):
    slow = False

    async def on_a_link_that_stalls(page):
        def route(socket):
            server = socket.connect_to_server()
            socket.on_message(
                lambda frame: (slow and b"leave_queue" in frame) or server.send(frame)
            )

        await page.clock.install()
        await page.route_web_socket("**/ws", route)

    async def wait_in_vain():
        await page.get_by_label("Your name").fill("Ala")
        await page.get_by_role("button", name="Play now").click()
        await expect(page.get_by_role("heading", name="Looking for an opponent")).to_be_focused()
        await page.wait_for_function("() => document.querySelector('video')")
        await page.clock.fast_forward(4000)
        await expect(page.get_by_text("Nobody is here yet")).to_be_visible()

    other = await connect(node)
    name = await other.send(None, "seek", name="Bartek", rules=playing.CHINCZYK)
    await other.send(name, "leave_queue")
    queue = await other.watch(name)
    page = await visit(node, "/play/chinczyk", STILL, before=on_a_link_that_stalls)
    await wait_in_vain()
    await queue.until(lambda view: view["waiting"] == 1)
    await usable(page)
    await button(page, "Bot: perfect").click()
    await expect(page.get_by_role("heading", name="You play Bot (perfect)")).to_be_visible()
    await queue.until(lambda view: view["waiting"] == 0)

    await page.go_back()
    await wait_in_vain()
    slow = True
    await button(page, "Bot: easy").click()
    await other.send(None, "seek", name="Bartek", rules=playing.CHINCZYK)
    await expect(page.get_by_role("heading", name="You play Bartek")).to_be_visible()
