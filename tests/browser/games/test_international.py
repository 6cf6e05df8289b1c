"""Checkers on 100 squares."""

import pytest
from playwright.async_api import expect

from engine.checkers.notation import NUMERIC
from engine.checkers.variants import Variant
from tests.browser.support.actions import at_decision, get_ready, invite, key_move, square
from tests.browser.support.axe import accessible
from tests.browser.support.speech import heard, screen_reader

pytestmark = pytest.mark.still


async def thumb(page, name, right=0, down=0):
    """Taps that many squares away from the middle of a square."""
    box = await square(page, name).bounding_box()
    x, y = box["x"] + (0.5 + right) * box["width"], box["y"] + (0.5 + down) * box["height"]
    await page.touchscreen.tap(x, y)


async def test_a_game_of_a_clumsy_thumb_against_keys(node, visit, monkeypatch):
    monkeypatch.setattr(Variant, "opening", lambda _: NUMERIC.read_fen("W:W37,40:B3,8,22"))
    pages = await invite(
        visit, node, "checkers", lambda p: p.get_by_label("International").check(), screen_reader
    )
    white, black = await get_ready(*pages)
    await expect(white.locator(".board td")).to_have_count(100)
    await expect(square(black, "37")).to_have_attribute("aria-label", "37, white man")

    await thumb(white, "37", right=0.75)
    await expect(square(white, "32")).to_have_attribute("aria-label", "32, you can land here")
    await thumb(white, "37", down=-1)  # halfway between 31 and 32
    await expect(white.locator(".input-error")).to_contain_text("You can go to 31 or 32.")
    await thumb(white, "32", down=0.75)
    await at_decision(black, 1)
    await key_move(black, "8-12")
    await at_decision(white, 2)
    await key_move(white, "40-34")
    await at_decision(black, 3)
    await key_move(black, "3-8")
    await at_decision(white, 4)
    await key_move(white, "34-29")
    await at_decision(black, 5)
    await key_move(black, "22-27")
    await at_decision(white, 6)
    await accessible(white)
    for name in ("32", "21"):
        await thumb(white, name, right=-0.7)
    said = await heard(black, "taking 27.")
    assert any(each.endswith("moves 32 to 21, taking 27.") for each in said)
    await expect(black.locator(".position p")).to_have_text(
        ["White men: 21, 29.", "Black men: 8, 12."]
    )
