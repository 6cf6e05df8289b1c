import pytest
from playwright.async_api import expect

from engine.chinczyk import game
from tests import playing
from tests.browser.support.actions import at_decision, button, room_of, rule
from tests.browser.support.axe import accessible
from tests.browser.support.speech import heard, screen_reader

pytestmark = pytest.mark.still

FOR_FOUR = playing.CHINCZYK | {"classic": {"players": 4}}
NO_SIX = (1, 2, 3)


async def test_four_meet_by_a_link_and_play_for_their_places(
    node, visit, connect, load_die, monkeypatch
):
    monkeypatch.setattr(game, "CLASSIC_PACE_MS", 1)
    load_die(*NO_SIX, 6, 1, *NO_SIX * 2, 6, 6, 5, *NO_SIX * 2, *[6] * 12, 4)
    page = await visit(node, "/play/chinczyk", before=screen_reader)
    await page.get_by_label("Your name").fill("Ala")
    await page.get_by_label("Classic").check()
    await page.get_by_text("Change the rules").click()
    await page.get_by_label("A short game").check()
    await page.get_by_role("button", name="Play a friend").click()
    await expect(page.locator(".arrivals .free")).to_have_count(3)

    guests = [await connect(node) for _ in range(3)]
    for guest, name in zip(guests, ("Nobody", "Bartek", "Celina"), strict=True):
        await guest.send(room_of(page), "sit", name=name)
    await button(page, "Free Nobody's seat").click()
    _, bartek, celina = guests
    await expect(page.locator(".arrivals li")).to_contain_text(["Ala", "Bartek", "Celina", "Empty"])
    await accessible(page)
    await button(page, "Add a bot").click()
    await button(page, "I'm ready").click()
    await expect(page.get_by_role("heading", name="Waiting for Bartek, Celina")).to_be_visible()
    (_, room), _ = await playing.start(room_of(page), bartek, celina)

    async def turns_until(seat):
        """Plays for everybody up to that seat. The bot and an only move play themselves."""
        while (turn := room.view["turn"])["seat"] != seat:
            position = room.view["position"]
            if turn["seat"] == 0 and position["classic"]["forced"] is None:
                await at_decision(page, turn["decision"])
                await button(page, "Pawn 1" if position["die"] else "Roll the die").click()
            elif turn["seat"] in (1, 2) and not position["die"]:
                await guests[turn["seat"]].play(room, {"type": "roll"})
            await room.until(lambda view, turn=turn: view["turn"] != turn)

    await expect(page.locator(".seats strong")).to_have_text(
        ["Bartek", "Celina", "Ala (you)", "Bot (easy)"]
    )
    await turns_until(1)
    said = await heard(page, "Bartek is next.")
    tries = [each for each in said if "Try" in each]
    assert tries[:3] == [f"A 6 brings a pawn out. Try {n} of 3." for n in (1, 2, 3)]
    await turns_until(0)
    await turns_until(1)
    await heard(page, "square 12. A capture! Bartek's pawn 1 goes back to its base.")
    await expect(page.locator(".burst.capture")).to_be_visible()

    await celina.send(room.stream, "resign")
    await expect(page.locator(".toasts")).to_have_text("Celina leaves the game: 4th place.")
    await expect(page.locator(".pawn")).to_have_count(6)
    await turns_until(0)
    await turns_until(1)
    await expect(page.locator(".prompt")).to_contain_text("You win! The others play on.")
    await expect(page.locator(".medal")).to_have_text("1")
    await expect(button(page, "Leave the game")).to_have_count(0)
    await accessible(page)

    await bartek.send(room.stream, "resign")
    order = ["Ala", "Bot (easy)", "Bartek", "Celina"]
    await expect(page.locator(".result .finishers li")).to_contain_text(order)
    await button(page, "Rematch").click()
    await expect(page.get_by_role("heading", name="Waiting for Bartek, Celina")).to_be_visible()

    await page.goto(f"/replay/{room.stream}?step={len(room.view['history'])}")
    await expect(page.locator(".caption .finishers li")).to_contain_text(order)
    await expect(page.locator(".story")).to_contain_text("The classic game has no exact odds")
    await button(page, "Flip").click()
    await expect(page.locator(".seats.near strong")).to_have_text(["Bartek", "Ala"])


async def test_play_now_counts_the_seats_and_a_player_who_moved_up_checks_the_lot(
    node, visit, connect
):
    host, leaver = await connect(node), await connect(node)
    page = await visit(node, "/play/chinczyk")
    await page.get_by_label("Your name").fill("Ala")
    await page.get_by_label("Classic").check()
    await page.get_by_role("button", name="Play now").click()
    await expect(page.get_by_text("Seats taken: 1 of 4")).to_be_visible()
    await host.send(None, "seek", name="Bartek", rules=FOR_FOUR)
    await expect(page.get_by_text("bots will take the free seats")).to_be_visible()

    room = await host.send(None, "invite_friend", name="Bartek", rules=FOR_FOUR)
    await leaver.send(room, "sit", name="Celina")
    await page.goto(f"/r/{room}")
    await button(page, "Join the game").click()
    await button(page, "I'm ready").click()
    await expect(page.get_by_role("heading", name="Waiting for the others")).to_be_visible()
    await leaver.send(room, "abandon")
    await host.send(room, "start_early", level="perfect")
    [(_, watch)] = await playing.start(room, host)

    await rule(page, "Leave the game")
    await expect(page.locator(".prompt")).to_contain_text("You are out 4th place.")
    await host.send(room, "resign")
    await button(page, "Check this game").click()
    names = [seat["name"] + " (clever)" * bool(seat["bot"]) for seat in watch.view["seats"]]
    await expect(page.locator("dialog")).to_contain_text(f"is right: {', '.join(names)}.")
    await expect(page.locator(".check-verdict")).to_have_text("All correct")
