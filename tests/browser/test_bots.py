from playwright.async_api import expect

from tests import playing
from tests.browser.hands import button, room_of, rule, tap_move


async def test_practice_against_a_bot_that_is_labelled_everywhere_unlike_a_person_called_bot(
    node, visit, connect
):
    page = await visit(node, "/play/checkers")
    await button(page, "Bot (easy)").click()
    assert await page.get_by_label("Your name").evaluate("field => field.validity.valueMissing")
    await page.get_by_label("Your name").fill("Bot")
    await button(page, "Bot (easy)").click()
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


async def seek(visit, node, before=None):
    page = await visit(node, "/play/chinczyk", before=before)
    await page.get_by_label("Your name").fill("Ala")
    await page.get_by_role("button", name="Play now").click()
    await expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    await expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    return page


async def test_an_empty_queue_offers_a_bot_and_is_left_for_it(node, visit, connect):
    page = await seek(visit, node)
    other = await connect(node)
    name = await other.send(None, "seek", name="Bartek", rules=playing.CHINCZYK)
    await other.send(name, "leave_queue")
    queue = await other.watch(name)
    assert queue.view["waiting"] == 1

    await button(page, "Bot (perfect)").click()
    await button(page, "I'm ready").click()
    await queue.until(lambda view: view["waiting"] == 0)
    await expect(page.locator(".room.playing")).to_be_visible()
    room = await other.watch(room_of(page))
    assert {seat["bot"] for seat in room.view["seats"]} == {None, "perfect"}
    assert queue.view["waiting"] == 0


async def test_a_person_found_while_the_bot_was_being_picked_is_not_left_alone(
    node, visit, connect
):
    held = []

    async def on_a_slow_link(page):
        def route(socket):
            server = socket.connect_to_server()
            socket.on_message(
                lambda frame: held.append(frame) if b"leave_queue" in frame else server.send(frame)
            )

        await page.route_web_socket("**/ws", route)

    page = await seek(visit, node, on_a_slow_link)
    await button(page, "Bot (easy)").click()
    other = await connect(node)
    await other.watch(await other.send(None, "seek", name="Bartek", rules=playing.CHINCZYK))
    await expect(page.get_by_role("heading", name="You play Bartek")).to_be_visible()
    assert held
