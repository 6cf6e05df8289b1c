import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import at_decision, button, get_ready, invite, sit_down, tab_to
from tests.browser.support.axe import accessible
from tests.browser.support.link import Link
from tests.browser.support.reflow import usable
from tests.browser.support.speech import heard, screen_reader

UNTIMED = playing.CHINCZYK | {"turn_seconds": None}


@pytest.mark.still
async def test_a_whole_game_in_polish_by_keyboard_and_screen_reader(node, visit, connect, load_die):
    load_die(*(3, 2), *(1, 6, 6, 6, 6, 2), *([6] * 8), *(3, 2), *(1, 2), *([6] * 7), 4)
    (client, room), (opponent, other) = await playing.friendly(connect, node, UNTIMED)
    page = await sit_down(visit, node, room, client, screen_reader, locale="pl-PL")
    await tab_to(page, ".prompt .primary")

    async def whole_turn(enter=True):
        """An only move plays itself in a moment, so the page may be a decision ahead."""
        seat = room.view["turn"]["seat"]
        while (turn := room.view["turn"]) and turn["seat"] == seat:
            await page.wait_for_function(HAS_REACHED, arg=turn["decision"])
            await expect(page.locator(".prompt .primary:focus")).to_have_count(1)
            options = room.view["position"]["options"]
            if seat == 1:
                await other.reach(room.seq)
                move = {"type": "move_pawn", "pawn": options[0]["pawn"]} if options else None
                await opponent.play(other, move or {"type": "roll"})
            elif len({option["to"] for option in options}) > 1:
                await accessible(page)
                await page.keyboard.press("Tab")
                await page.keyboard.press("Enter")
            elif enter or not options:
                await page.keyboard.press("Enter")
            await room.until(lambda view, turn=turn: view["turn"] != turn)

    await heard(page, "Z bazy wychodzi się po wyrzuceniu 1 lub 6.")
    for _ in range(2):
        await whole_turn()
    assert await heard(page, "Twoja kolej.") == [
        *("Wyrzucasz 3 – brak ruchu.", "Teraz Bartek."),
        *("Bartek wyrzuca 2 – brak ruchu.", "Twoja kolej."),
    ]

    await whole_turn(enter=False)
    assert await heard(page, "Teraz Bartek.") == [
        *("Wyrzucasz 1.", "Przesuwasz pionek 1 na pole 1.", "Teraz Bartek."),
    ]
    await whole_turn()
    said = await heard(page, "Z bazy")
    assert said[:2] == ["Bartek wyrzuca 6.", "Bartek przesuwa pionek 1 na pole 1."]
    assert said[8:] == [
        "Bartek wyrzuca 2.",
        "Bartek przesuwa pionek 1 na pole 21. Bicie! Twój pionek 1 wraca do bazy.",
        *("Twoja kolej.", "Z bazy wychodzi się po wyrzuceniu 1 lub 6."),
    ]
    await expect(page.locator(".position p")).to_have_text(
        [
            *("Twój pionek 1: w bazie.", "Twój pionek 2: w bazie."),
            *("Bartek, pionek 1: pole 21 z 40 (Twoje pole 1).", "Bartek, pionek 2: w bazie."),
        ]
    )

    await whole_turn()
    why = "Za dużo oczek: pionek 1 minąłby koniec domku. Po szóstce idzie dalej tylko pionek 1."
    said = await heard(page, why)
    assert said[1] == "Przesuwasz pionek 1 na pole 1. Bicie! Zbity pionek 1 wraca do bazy."
    assert said[-3:] == ["Wyrzucasz 3 – brak ruchu.", "Teraz Bartek.", why]
    await expect(page.locator(".prompt")).to_contain_text(why)

    for _ in range(2):
        await whole_turn()
    assert (await heard(page, "Teraz Bartek."))[-3:-1] == [
        "Wybierz pionek. Pionek 1: na pole 4 w domku. Pionek 2: na pole 1.",
        "Przesuwasz pionek 2 na pole 1.",
    ]
    for _ in range(2):
        await whole_turn()
    said = await heard(page, "Wygrywasz!")
    assert any("Pionek 2 nie może stanąć na Twoim pionku." in each for each in said)
    assert said.count("Wygrywasz! Wszystkie pionki w domku.") == 1
    await expect(page.locator(".board")).to_be_focused()
    await page.keyboard.press("Tab")
    await expect(button(page, "Rewanż")).to_be_focused()
    await accessible(page)


HAS_REACHED = """(decision) =>
  !(document.querySelector(".room").dataset.decision < decision)"""


async def test_tapping_the_board_and_the_reasons_for_what_does_not_move(node, visit, load_die):
    load_die(1, 2, 3, 2, 6, 3)
    host, guest = await invite(visit, node, "chinczyk", check=usable)
    await host.get_by_label("green").check()
    await usable(host)
    first, second = await get_ready(host, guest)
    await expect(host.locator(".seat.near")).to_contain_text("green")

    async def refused(page, pawn, why):
        await page.locator(f"[data-pawn='{pawn}'] .body").tap(force=True)
        await expect(page.locator(".input-error")).to_have_text(why)

    await refused(second, "1-0", "Wait until it is your move.")
    await first.locator(".die-spot.inviting").tap(force=True)
    await button(second, "Roll the die").click()
    await expect(first.locator(".prompt")).to_contain_text("Bartek rolls 2 – no move.")
    await expect(second.locator(".prompt")).to_contain_text("A 1 or a 6 brings a pawn out.")
    await button(first, "Roll the die").click()
    await button(second, "Roll the die").click()
    await expect(first.locator(".die-spot.inviting")).to_be_visible()
    await refused(first, "0-0", "Roll the die first.")
    await button(first, "Roll the die").click()
    await expect(button(first, "Pawn 2")).to_be_visible()
    await first.evaluate(FOLLOW_PAWN)
    box = await first.locator(".target").first.bounding_box()
    await first.touchscreen.tap(box["x"] - 5, box["y"] + box["height"] / 2)  # a thumb's near miss
    await expect(first.locator(".prompt")).to_contain_text("After a six, only pawn 1 moves on.")
    away, told_early = await first.evaluate("[away, toldEarly]")
    # It set off when it was sent, and not again when it was confirmed.
    assert away == sorted(away, reverse=True)
    assert (away[0] > 400, away[-1], told_early) == (True, 0, False)


FOLLOW_PAWN = """() => {
  const walker = document.querySelector("[data-pawn='0-0'] > g");
  Object.assign(window, { away: [], toldEarly: false });
  new MutationObserver(() => {
    const { e, f } = walker.transform.baseVal[0].matrix;
    away.push(Math.abs(e) + Math.abs(f));
    toldEarly ||= away.at(-1) > 100 && document.querySelector(".log").children.length > 7;
  }).observe(walker, { attributes: true });
}"""


@pytest.mark.still
async def test_a_roll_and_a_pawn_show_at_once_and_outlast_the_link(node, visit, connect, load_die):
    load_die(6, 6, 2, 2, 6)
    seats, link = await playing.friendly(connect, node, UNTIMED), Link()
    client, room = seats[0]
    for _ in range(7):
        await playing.move(seats)
    page = await sit_down(visit, node, room, client, link.attach)

    async def across_a_drop(name, mark):
        decision = room.view["turn"]["decision"]
        link.stall()
        await button(page, name).click()
        await link.drop()
        await expect(page.locator(f"{mark}.unconfirmed .awaiting")).to_be_visible()
        await expect(page.locator(".prompt")).to_contain_text("Sending your move")
        meanwhile = await page.locator(".pawn").evaluate_all(PLACES)
        assert room.view["turn"]["decision"] == decision
        link.mend()
        await at_decision(page, decision + 1)
        await room.until(lambda view: view["turn"]["decision"] > decision)
        await expect(page.locator(".unconfirmed")).to_have_count(0)
        assert await page.locator(".pawn").evaluate_all(PLACES) == meanwhile
        return meanwhile

    before = await across_a_drop("Roll the die", ".die-spot")
    assert await across_a_drop("Pawn 1", ".pawn") != before
    assert len(room.view["history"]) == 9


PLACES = """(pawns) =>
  Object.fromEntries(pawns.map((pawn) => [pawn.dataset.pawn, pawn.getAttribute("transform")]))"""
