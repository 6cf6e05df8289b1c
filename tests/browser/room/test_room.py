"""What surrounds every board: offers, the judge, the result, and room for it all."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button, confirm, key_move, sit_down, stop_clock, tab_to
from tests.browser.support.axe import accessible
from tests.browser.support.speech import heard, screen_reader
from tests.browser.support.tournaments import LONGEST, draw

pytestmark = pytest.mark.still

UPRIGHT = {"width": 360, "height": 640}
ON_ITS_SIDE = {"width": 640, "height": 360}
LAPTOP_AT_200 = {"width": 683, "height": 330}

CRAMPED = """() => {
  const faults = [];
  const board = document.querySelector(".board").getBoundingClientRect();
  if (board.top < 0 || board.bottom > innerHeight) faults.push("the board is cut off");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  if (document.querySelector(".prompt").offsetHeight > 130) faults.push("the prompt is squeezed");
  for (const control of document.querySelectorAll(".room :is(.button, .room-head a)")) {
    control.scrollIntoView({ block: "center" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const hit = (y) => control.contains(document.elementFromPoint(left + width / 2, top + y));
    if (Math.min(width, height) < 44) faults.push(`small: ${control.textContent}`);
    if (!hit(height / 4) || !hit((3 * height) / 4)) faults.push(`hidden: ${control.textContent}`);
  }
  scrollTo(0, 0);
  return faults;
}"""


@pytest.mark.parametrize("game", ["checkers", "chinczyk", "jenga"])
async def test_small_screens_have_room_for_the_board_and_every_button(node, visit, connect, game):
    (client, room), _ = await playing.friendly(connect, node, {"game": game})

    def as_text(page):
        return page.add_init_script("localStorage['plansza.jenga-text'] = 'true'")

    page = await sit_down(visit, node, room, client, as_text, locale="pl-PL")
    for size in UPRIGHT, ON_ITS_SIDE, LAPTOP_AT_200:
        await page.set_viewport_size(size)
        assert await page.evaluate(CRAMPED) == [], size

    await page.emulate_media(forced_colors="active")
    edges = "(seats) => new Set(seats.map((seat) => getComputedStyle(seat).borderColor)).size"
    assert await page.locator(".seat").evaluate_all(edges) == 2


async def test_a_long_name_is_cut_short_before_the_word_that_says_it_is_yours(node, visit):
    page = await visit(node, "/play/checkers")
    await page.get_by_label("Your name").fill(LONGEST)
    await page.get_by_role("button", name="Play a friend").click()
    await expect(page.locator(".seat strong .muted")).to_be_in_viewport(ratio=0.99)


async def test_a_cup_game_with_an_offer_and_the_judge_is_told_and_keeps_the_focus(
    node, visit, connect
):
    organiser, watch, clients = await playing.tournament(
        connect, node, 4, {"rules": playing.CHECKERS}
    )
    await draw(organiser, watch, call=True)
    seats = await playing.start_match(playing.matches(watch, "called")[0], clients)
    (client, room), (opponent, other) = seats
    name = room.view["seats"][1]["name"]

    async def before(page):
        await screen_reader(page)
        await page.clock.install()

    page = await sit_down(visit, node, room, client, before, locale="pl-PL")
    await page.set_viewport_size(LAPTOP_AT_200)
    on_board = page.locator(".board :focus")

    await opponent.send(room.stream, "offer_tie")
    await expect(page.get_by_role("alert")).to_contain_text(f"{name} proponuje remis.")
    await expect(button(page, "Gram dalej")).to_be_in_viewport(ratio=1)
    await accessible(page)
    await button(page, "Gram dalej").press("Enter")
    await expect(on_board).to_have_count(1)

    await key_move(page, "c3-d4")
    assert await heard(page, "Teraz") == [
        *("Możesz stanąć na b4 albo d4.", "Idziesz z c3 na d4.", f"Teraz {name}."),
    ]
    # A move that is made behind a dialog is read out inside it.
    await button(page, "Zasady").press("Enter")
    await other.until(lambda view: view["history"])
    await opponent.play(other, {"type": "move_piece", "move": "f6-e5"})
    await expect(page.locator("dialog [aria-live]")).to_contain_text("Bij z pola d4.")
    await accessible(page)
    await page.keyboard.press("Escape")

    await button(page, "Wezwij sędziego").press("Enter")
    await accessible(page)
    await confirm(page, "Wezwij sędziego")
    [paused] = await heard(page, "Gra wstrzymana")
    assert room.view["seats"][0]["name"] in paused
    await expect(on_board).to_have_count(1)
    await organiser.send(room.stream, "say", text="Już idę", to=0)
    assert await heard(page, "Już idę") == ["Sędzia Już idę"]
    await accessible(page)
    await organiser.send(room.stream, "take_back", decision=other.view["turn"]["decision"])
    assert await heard(page, "cofnięty") == ["Ostatni ruch został cofnięty."]
    await organiser.send(room.stream, "resume")
    assert await heard(page, "Teraz") == [f"Teraz {name}."]

    await tab_to(page, ".actions .button")
    await opponent.send(room.stream, "resign")
    await heard(page, "Wygrywasz! Przez poddanie partii.")
    await expect(page.locator(".outlook")).to_contain_text("Zagra z Tobą")
    await expect(page.get_by_role("link", name="Wróć do turnieju")).to_be_in_viewport(ratio=1)

    # The final is called, and the player stays to look at this board.
    await stop_clock(page)
    [semi] = [m for m in playing.matches(watch, "called") if m["room"] != room.stream]
    winner = semi["sides"][0]["entry"]
    await organiser.send(watch.stream, "award", cup=0, match=semi["id"], winner=winner)
    await expect(page.get_by_text("Mecz zaraz się otworzy.")).to_be_visible()
    await expect(page.locator(".outlook")).to_have_count(0)
    await page.clock.run_for(3000)
    await expect(button(page, "Zostań tutaj")).to_be_in_viewport(ratio=1)
    await button(page, "Zostań tutaj").press("Enter")
    await page.clock.run_for(4000)
    await page.clock.resume()
    assert page.url.endswith(room.stream)
    await expect(page.get_by_role("link", name="Do następnej partii")).to_be_focused()
    await accessible(page)


async def test_before_the_game_the_focus_follows_the_steps(node, visit, connect):
    host = await connect(node)
    room = await host.send(None, "invite_friend", name="Ala", rules=playing.CHECKERS)
    await host.watch(room)
    page = await visit(node, f"/r/{room}", before=screen_reader)
    await page.get_by_label("Your name").fill("Bartek")
    await accessible(page)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="You play Ala")).to_be_focused()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="Waiting for Ala")).to_be_focused()
    await host.send(room, "ready")
    await expect(page.locator(".board :focus")).to_have_count(1)
    assert (await heard(page, "The game begins."))[:2] in (
        ["The game begins. You: White.", "Your move."],
        ["The game begins. You: Black.", "Ala is next."],
    )


async def test_a_declined_draw_and_a_lost_opponent_are_told(node, visit, connect):
    (client, room), (opponent, other) = await playing.friendly(connect, node)
    page = await sit_down(visit, node, room, client, screen_reader)
    name = room.view["seats"][1]["name"]
    await button(page, "Offer a draw").click()
    await expect(button(page, "Draw offered")).to_be_visible()
    await opponent.send(room.stream, "answer_tie", accept=False)
    await heard(page, f"{name} does not want a draw.")
    await expect(page.locator(".room-notice")).to_contain_text("does not want a draw")
    await button(page, "OK").click()
    await expect(page.locator(".room-notice")).to_have_count(0)
    await opponent.unwatch(other)
    await heard(page, f"{name} has lost the connection.")
    await opponent.watch(room.stream)
    await heard(page, f"{name} is back.")
    await opponent.send(room.stream, "resign")
    await button(page, "Rematch").click()
    await opponent.unwatch(other)
    await expect(page.locator(".result")).to_contain_text(f"{name} has left")
    await expect(button(page, "Waiting for an answer…")).to_have_count(0)
    await page.goto("/r/lobby")
    await expect(page.get_by_role("heading")).to_contain_text("There is no such thing")


async def test_the_last_seconds_and_a_roll_by_the_server_are_told(node, visit, connect):
    (client, room), _ = await playing.friendly(
        connect, node, playing.CHINCZYK | {"turn_seconds": 3}
    )
    page = await sit_down(visit, node, room, client, screen_reader)
    await heard(page, "Time is short!")
    await heard(page, "out of time, played by the server")
