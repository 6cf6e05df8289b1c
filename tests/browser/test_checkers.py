from random import Random

import pytest
from playwright.async_api import expect

from engine.checkers import board
from engine.checkers.notation import read_fen
from tests.browser.conftest import PROJECTOR
from tests.browser.hands import (
    at_decision,
    button,
    get_ready,
    invite,
    resign,
    room_of,
    square,
    tap_move,
)


@pytest.fixture
def game_from(node, visit, monkeypatch):
    """White's page and Black's, in a game that opens at the given position."""

    async def game_from(fen, set_rules=None):
        monkeypatch.setattr(board, "opening", lambda _: read_fen(fen))
        return await get_ready(*await invite(visit, node, "checkers", set_rules))

    return game_from


async def shows(page, name, piece=None):
    label = f"{name}, {piece}" if piece else name
    await expect(square(page, name)).to_have_attribute("aria-label", label)


async def test_a_whole_game_by_clicking_with_an_observer_and_a_rematch(node, visit, connect):
    pages = await get_ready(*await invite(visit, node, "checkers"))
    assert await pages[0].evaluate("isSecureContext") is False
    observer = await visit(node, device=PROJECTOR)
    await observer.get_by_role("link", name="Bartek").click()
    await expect(pages[0].get_by_text("1 watching")).to_be_visible()

    room, random = await (await connect(node)).watch(room_of(pages[0])), Random(4)
    while turn := room.view["turn"]:
        await at_decision(pages[turn["seat"]], turn["decision"])
        await tap_move(pages[turn["seat"]], random.choice(room.view["position"]["options"]))
        await room.until(lambda view, turn=turn: view["turn"] != turn)

    winner = room.view["outcome"]["winner"]
    await expect(pages[winner].get_by_text("You win!")).to_be_visible()
    await expect(observer.get_by_text(f"{room.view['seats'][winner]['name']} wins")).to_be_visible()
    moves = [played["play"]["move"] for played in room.view["history"]]
    await expect(observer.locator(".log li")).to_have_text(moves)
    await shows(observer, moves[-1][-2:], await last_piece(pages[0], moves[-1][-2:]))

    for page in pages:
        await button(page, "Rematch").click()
    await expect(pages[1].get_by_text("Your turn")).to_be_visible()


async def last_piece(page, name):
    return (await square(page, name).get_attribute("aria-label")).split(", ")[1]


async def test_a_chain_cannot_be_left_and_its_king_is_seen_by_all(node, visit, game_from):
    white, black = await game_from("W:Wb6:Bc7,f6,h8")
    observer = await visit(node, black.url)
    await tap_move(white, "b6:d8")
    await expect(white.get_by_text("The capture goes on")).to_be_visible()
    await shows(black, "b6", "white man")
    await tap_move(white, "g5")
    for page in (white, black, observer):
        await shows(page, "g5", "white king")
        await page.reload()
        await shows(page, "g5", "white king")


async def test_a_man_circles_back_to_its_own_square(game_from):
    white, black = await game_from("W:Wc1:Bb2,d2,b4,d4,h8")
    await tap_move(white, "c1:e3:c5:a3:c1")
    await expect(black.locator(".log li")).to_have_text(["c1:e3:c5:a3:c1"])


async def test_the_player_picks_between_two_routes_to_one_square(game_from, node, connect):
    white, black = await game_from("W:WKh4:Bf6,c5,b6,c3")
    room = await (await connect(node)).watch(room_of(white))
    _, second = [move for move in room.view["position"]["options"] if move.endswith("d2")]
    await tap_move(white, second)
    await expect(black.locator(".log li")).to_have_text([second])


async def test_a_backward_capture_is_explained_and_can_be_dragged(game_from):
    white, black = await game_from("W:We5,a1:Bd4,h8")
    await tap_move(white, "a1-b2")
    await expect(white.get_by_text("Capturing is compulsory")).to_be_visible()
    await expect(white.locator(".ring")).to_have_count(1)
    await square(white, "e5").drag_to(square(white, "c3"))
    await shows(black, "c3", "white man")
    for name in ("h8", "g7"):
        await square(black, name).press("Enter")
    await shows(white, "g7", "black man")


async def test_huffing_gives_no_hint_and_the_opponent_picks(game_from):
    async def huff(page):
        await page.get_by_label("A missed capture costs the piece").check()

    white, black = await game_from("W:Wc3,e3,h2:Bd4,h8", huff)
    await tap_move(white, "h2")
    await expect(white.locator(".ring, .target")).to_have_count(0)
    await tap_move(white, "g3")
    await expect(black.locator(".ring")).to_have_count(2)
    await tap_move(black, "e3")
    await at_decision(black, 2)
    await tap_move(black, "d4:b2")
    await button(black, "End move").click()
    await shows(white, "b2", "black man")
    await shows(white, "e3")


async def test_a_draw_by_agreement_and_a_resignation(game_from):
    white, black = await game_from("W:Wa1:Bh8")
    await white.get_by_role("button", name="Offer a draw").click()
    await button(black, "Accept").click()
    await expect(white.get_by_text("By agreement")).to_be_visible()
    for page in (white, black):
        await button(page, "Rematch").click()
    await resign(white)
    await expect(black.get_by_text("You win!")).to_be_visible()
