import re
from random import Random

import pytest
from playwright.async_api import expect

from engine.checkers.notation import ALGEBRAIC
from engine.checkers.variants import Variant
from tests import playing
from tests.browser.support.actions import (
    at_decision,
    button,
    get_ready,
    invite,
    key_move,
    resign,
    room_of,
    sit_down,
    square,
    tab_to,
    tap_move,
)
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.link import Link
from tests.browser.support.speech import heard, screen_reader

pytestmark = pytest.mark.still


@pytest.fixture
def game_from(node, visit, connect, monkeypatch):
    """White's page and Black's, in a game that opens at the given position."""

    async def game_from(fen):
        monkeypatch.setattr(Variant, "opening", lambda _: ALGEBRAIC.read_fen(fen))
        seats = await playing.friendly(connect, node, playing.CHECKERS)
        return [await sit_down(visit, node, room, who, screen_reader) for who, room in seats]

    return game_from


async def shows(page, name, piece=None):
    label = f"{name}, {piece}" if piece else name
    await expect(square(page, name)).to_have_attribute("aria-label", label)


async def shows_error(page, why):
    await expect(page.locator(".input-error")).to_have_text(why)
    assert (await heard(page, why))[-1] == why


async def test_a_whole_game_of_keys_against_taps_with_an_observer_and_a_rematch(
    node, visit, connect
):
    pages = await get_ready(*await invite(visit, node, "checkers", before=screen_reader))
    assert await pages[0].evaluate("isSecureContext") is False
    observer = await visit(node, device=LAPTOP)
    await observer.get_by_role("link", name="Bartek").click()
    await expect(pages[0].get_by_text("1 watching")).to_be_visible()

    room, random = await (await connect(node)).watch(room_of(pages[0])), Random(291)
    while turn := room.view["turn"]:
        await at_decision(pages[turn["seat"]], turn["decision"])
        move = random.choice(room.view["position"]["options"])
        await (key_move, tap_move)[turn["seat"]](pages[turn["seat"]], move)
        await room.until(lambda view, turn=turn: view["turn"] != turn)

    winner = room.view["outcome"]["winner"]
    await expect(pages[winner].get_by_text("You win!")).to_be_visible()
    await expect(observer.get_by_text(f"{room.view['seats'][winner]['name']} wins")).to_be_visible()
    moves = [played["play"]["move"] for played in room.view["history"]]
    await expect(observer.locator(".log li")).to_have_text(moves)
    await shows(observer, moves[-1][-2:], await last_piece(pages[0], moves[-1][-2:]))
    await accessible(observer)

    said = await heard(pages[0], "Every piece")
    told = [
        re.findall(r"[a-h][1-8]", each.split(", taking")[0]) for each in said if " move" in each
    ]
    assert list(filter(None, told)) == [re.split("[-:]", move) for move in moves]
    assert said.count("Your move.") == len(moves[::2])
    await expect(pages[0].locator(".board :focus")).to_have_count(1)

    await pages[0].keyboard.press("Tab")
    await pages[0].keyboard.press("Enter")
    await heard(pages[1], "wants a rematch.")
    await button(pages[1], "Rematch").click()
    await expect(pages[1].get_by_text("Your turn")).to_be_visible()


async def last_piece(page, name):
    return (await square(page, name).get_attribute("aria-label")).split(", ")[1]


async def test_a_chain_cannot_be_left_and_its_king_is_seen_by_all(node, visit, game_from):
    white, black = await game_from("W:Wb6:Bc7,f6,h8")
    observer = await visit(node, black.url)
    await tap_move(white, "b6:d8")
    await expect(white.get_by_text("The capture goes on")).to_be_visible()
    await shows(black, "b6", "white man")
    await tap_move(white, "e7")
    await shows_error(white, "You must finish the capture. You can go to g5 or h4.")
    await tap_move(white, "g5")
    said = await heard(black, "Your move.")
    assert said[0].endswith(" moves b6 by d8 to g5, taking c7, f6. It becomes a king.")
    await expect(black.locator(".position p")).to_have_text(["White kings: g5.", "Black men: h8."])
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


async def test_every_refused_touch_is_explained_and_a_piece_can_be_dragged(game_from):
    white, black = await game_from("W:We5,a1:Bd4,h8,g7")
    await expect(white.locator(".prompt")).to_contain_text("Capturing is compulsory")
    await expect(white.locator(".ring")).to_have_count(1)
    for page, touched, why in [
        (black, "g7", "Wait until it is your move."),
        (white, "h8", "That piece is not yours. You play White."),
        *[(white, "a1", "Not allowed: you must capture. Capture from e5.")] * 2,
        (white, "e5-d6", "Not allowed: you must capture. You can go to c3."),
    ]:
        await tap_move(page, touched)
        await shows_error(page, why)
    await accessible(white)
    await square(white, "e5").drag_to(square(white, "c3"))
    await shows(black, "c3", "white man")
    await tap_move(black, "h8")
    await shows_error(black, "That piece has no free square.")


async def test_the_board_is_one_tab_stop_and_arrows_go_as_each_player_sees_it(game_from):
    pages = await game_from("W:Wc3:Bf6")
    for page, start, end in zip(pages, ("c3", "f6"), ("d4", "e5"), strict=True):
        await expect(page.get_by_text("Your turn")).to_be_visible()
        await tab_to(page, "[data-square]")
        await expect(square(page, start)).to_be_focused()
        for key in ("Enter", "Escape", "Enter", "ArrowUp", "ArrowRight"):
            await page.keyboard.press(key)
        await expect(button(page, f"{end}, you can land here")).to_be_focused()
        await page.keyboard.press("Space")
        await page.keyboard.press("Tab")
        await expect(page.locator(".board :focus")).to_have_count(0)
    await expect(pages[0].locator(".log li")).to_have_text(["c3-d4", "f6-e5"])


async def test_a_move_shows_at_once_and_outlasts_the_link(node, visit, connect):
    (client, room), _ = await playing.friendly(connect, node)
    link = Link()
    page = await sit_down(visit, node, room, client, link.attach)
    await page.emulate_media(reduced_motion="no-preference")
    link.stall()
    await tap_move(page, "c3-d4")
    await link.drop()
    piece, target = page.locator(".unconfirmed .awaiting"), await square(page, "d4").bounding_box()
    await expect(page.locator(".commentary")).to_contain_text("The move is still on its way.")
    await page.emulate_media(reduced_motion="reduce")
    assert await page.evaluate("document.getAnimations().length") == 0
    assert await piece.bounding_box() == pytest.approx(target, abs=6)
    await accessible(page)
    assert room.view["history"] == []
    link.mend()
    await expect(page.locator(".log li")).to_have_text(["c3-d4"])
    await expect(piece).to_have_count(0)


async def test_huffing_gives_no_hint_and_the_opponent_picks(node, visit, monkeypatch):
    async def huff(page):
        await page.get_by_label("A missed capture costs the piece").check()

    monkeypatch.setattr(Variant, "opening", lambda _: ALGEBRAIC.read_fen("W:Wc3,e3,h2:Bd4,h8"))
    white, black = await get_ready(*await invite(visit, node, "checkers", huff))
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
