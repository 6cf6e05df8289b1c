"""Friendly games around one device."""

import pytest
from playwright.async_api import expect

from engine.chance import Chance
from engine.chinczyk import game as chinczyk
from engine.jenga import tower
from tests.browser.support.actions import at_decision, button, room_of, square
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP, PHONE, TABLET
from tests.browser.support.hands import Hand
from tests.browser.support.tables import SharedScreen

pytestmark = pytest.mark.still

TURN = """(element) => {
  let turned = new DOMMatrix();
  for (let each = element; each; each = each.matches("dialog") ? null : each.parentElement)
    turned = new DOMMatrix(getComputedStyle(each).transform).multiply(turned);
  return (Math.round((Math.atan2(turned.b, turned.a) * 180) / Math.PI) + 360) % 360;
}"""


def facing(element):
    """Degrees clockwise by which it is drawn turned."""
    return element.evaluate(TURN)


@pytest.fixture
def second_starts(monkeypatch):
    monkeypatch.setattr("engine.room.seating.seating_by_lot", lambda *_: (1, 0))


async def test_two_clumsy_children_agree_a_tie_and_play_again(node, visit, second_starts):
    hand = Hand(clumsy=3)
    page = await visit(node, "/play/checkers", PHONE, hand.attach, unhurried=False)
    screen = SharedScreen(page)
    zosia, adam = screen.edge("Zosia"), screen.edge("Adam")
    await hand.tap(button(page, "On one device"))
    await page.get_by_label("Player 1").fill("Zosia")
    await page.get_by_label("Player 2").fill("Adam")
    await hand.tap(button(page, "Play"))
    for edge in (zosia, adam):
        await hand.tap(edge.get_by_role("button", name="I'm here"))
    await at_decision(page, 0)
    assert (await screen.on_turn(), await facing(zosia), await facing(adam)) == ("Adam", 0, 180)
    for name in ("c3", "d4"):
        await hand.tap(square(page, name))
    await at_decision(page, 1)

    await page.goto("/")
    await hand.tap(page.get_by_role("link", name="Carry on"))
    await expect(page.locator(".movers")).to_contain_text("Zosia to move")
    await hand.tap(button(zosia, "Offer a draw"))
    await hand.tap(button(adam, "Play on"))
    await expect(zosia).to_contain_text("Adam does not want a draw")
    await hand.tap(button(adam, "Offer a draw"))
    await hand.tap(button(zosia, "Accept"))
    question = page.get_by_role("dialog", name="Zosia, do you agree to a draw?")
    await hand.tap(button(question, "Accept"))
    await expect(adam).to_contain_text("A draw")
    await accessible(page)

    first_game = room_of(page)
    await hand.tap(button(adam, "Rematch"))
    await at_decision(page, 0)
    assert (await screen.on_turn(), await facing(zosia)) == ("Zosia", 0)
    await hand.tap(button(adam, "Resign"))
    assert await facing(page.get_by_role("dialog", name="Adam, do you resign?")) == 180
    await page.goto(f"/replay/{first_game}")
    await expect(page.get_by_text("A game on a shared device")).to_be_visible()


async def test_three_and_a_bot_each_have_a_side_of_the_board(node, visit, monkeypatch):
    monkeypatch.setattr(chinczyk, "CLASSIC_PACE_MS", 1)
    monkeypatch.setattr(Chance, "below", lambda *_: 0)
    page = await visit(node, "/play/chinczyk", TABLET)
    await page.get_by_label("Classic").check()
    await button(page, "On one device").click()
    await page.get_by_label("Player 4 is a bot").check()
    await button(page, "Play").click()
    screen = SharedScreen(page)
    names = await screen.sit_down()
    assert names == ["Player 1", "Player 2", "Player 3"]
    assert [await facing(screen.edge(name)) for name in names] == [0, 90, 180]

    for decision in range(6):  # three tries each, and never a six
        await at_decision(page, decision)
        assert await facing(button(page, "Roll the die")) == 90 * (decision // 3)
        await button(page, "Roll the die").click()
    await at_decision(page, 6)
    await accessible(page)
    await button(screen.edge("Player 3"), "Leave the game").click()
    question = page.get_by_role("dialog", name="Player 3, are you leaving the game?")
    await button(question, "Leave the game").click()
    await expect(page.locator(".movers")).to_contain_text("Player 1 to move")

    await button(page, "The screen lies between the players").click()
    assert [await facing(each) for each in await page.locator(".seat").all()] == [0] * 4


async def test_the_tower_faces_the_far_player_once_the_screen_lies_flat(
    node, visit, connect, second_starts
):
    page = await visit(node, "/play/jenga", LAPTOP, viewport={"width": 700, "height": 400})
    await button(page, "On one device").click()
    await button(page, "Play").click()
    await SharedScreen(page).sit_down()
    room = await (await connect(node)).watch(room_of(page))
    canvas = page.locator("canvas")
    assert await facing(canvas) == 0
    await button(page, "The screen lies between the players").click()
    assert await facing(canvas) == 180

    await expect(page.locator(".jenga-canvas")).to_have_attribute("data-moving", "false")
    box = await canvas.bounding_box()
    # High on the screen, which is low on the tower.
    await page.mouse.click(box["x"] + box["width"] / 2 + 10, box["y"] + box["height"] / 4)
    await room.until(lambda view: view["history"])
    assert room.view["history"][0]["play"]["level"] < tower.LEVELS / 3
