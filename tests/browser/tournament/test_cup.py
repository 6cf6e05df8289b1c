import re

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import (
    as_device,
    at_decision,
    button,
    confirm,
    get_ready,
    key_move,
    resign,
    room_of,
    rule,
    tap_move,
)
from tests.browser.support.devices import LAPTOP, PROJECTOR
from tests.browser.support.reflow import usable

pytestmark = pytest.mark.still

NAMES = ["Łucja Żółć", "<b>Ola</b>", "=1+1", "Darek", "Ewa", "Franek", "Gosia"]
FOLLOW_CALL = """(room) =>
  location.pathname === room || document.querySelector(`.primary[href='${room}']`)?.click()"""
"""A phone goes to its board by itself after a pause, and so may be gone before a click."""


def names_in(page, match):
    return page.locator(f"[data-match='{match['id']}'] .side > span:first-child")


@pytest.mark.timeout(400)
async def test_seven_phones_from_the_draw_through_a_reseed_and_a_crash_to_the_podium(
    process, visit, connect
):
    console = await visit(process, f"/admin#{process.key}", LAPTOP)
    await console.get_by_label("Jenga").uncheck()
    await console.get_by_label("Show on the home page").check()
    await button(console, "Create the tournament").click()
    await console.wait_for_url("**/admin/t-*")
    assert process.key not in console.url
    watch = await (await connect(process)).watch(room_of(console))
    screen = await visit(process, f"/t/{watch.stream}", PROJECTOR)

    phones = []
    for name in NAMES:
        phone = await visit(process)
        await phone.get_by_label("Your name").fill(name)
        await button(phone, "Enter").click()
        await phone.wait_for_url("**/t/t-*")
        phones.append(phone)

    async def everyone_sees(match, pages):
        names = [NAMES[side["entry"]] for side in match["sides"]]
        shown = [re.compile(rf"^{re.escape(name)}( \(you\))?$") for name in names]
        for page in pages:
            await expect(names_in(page, match)).to_have_text(shown)

    async def take_seats(match, hurry=True):
        pair = [phones[side["entry"]] for side in match["sides"]]
        for phone in pair:
            if hurry:
                await phone.wait_for_function(FOLLOW_CALL, arg=f"/r/{match['room']}", polling=50)
            await phone.wait_for_url(f"**/r/{match['room']}")
        return await get_ready(*pair)

    async def finish(match, pair):
        await resign(max(pair, key=phones.index))
        await watch.until(lambda _: playing.matches(watch)[match["id"]]["winner"] is not None)

    await button(console, "Draw the pairs").click()
    await console.get_by_label("A phrase from the hall").fill("żyrafa")
    await confirm(console, "Draw the pairs")
    await watch.until(lambda _: playing.matches(watch))
    await everyone_sees(playing.matches(watch)[0], [console, screen, *phones])

    await button(console, "Start: Preliminary round").click()
    await watch.until(lambda _: playing.matches(watch, "called"))
    (match,) = playing.matches(watch, "called")
    white, black = await take_seats(match, hurry=False)
    await screen.get_by_role("link", name="live").click()
    await tap_move(white, "c3-d4")
    for page in (screen, black):
        await at_decision(page, 1)

    await process.kill()
    await expect(black.get_by_text("No connection")).to_be_visible()
    await tap_move(black, "b6-a5")
    await process.start()
    for page in (white, screen):
        await expect(page.locator(".log li")).to_have_text(["c3-d4", "b6-a5"])
    await finish(match, (white, black))
    await screen.get_by_role("link", name="Back to the tournament").click()

    await button(console, "Reseed").click()
    await expect(console.locator(".places .option")).to_have_count(6)
    await confirm(console, "Draw again")
    await button(console, "Reseed").click()
    await console.get_by_label("Swap two places").check()
    for place in (0, 5):
        await console.locator(".places input").nth(place).check()
    await confirm(console, "Swap two places")
    await watch.until(lambda view: view["record"][-1]["kind"] == "swap")
    for line in ("The pairs were drawn again", "Two places were swapped", "żyrafa"):
        await expect(screen.locator(".record")).to_contain_text(line)
    waiting = [phone for phone in phones if phone not in (white, black)]
    for match in playing.matches(watch)[1:4]:
        await everyone_sees(match, [console, screen, *waiting])

    for round_ in ("Round 1", "Final"):
        await button(console, f"Start: {round_}").click()
        await watch.until(lambda _: playing.matches(watch, "called"))
        while called := playing.matches(watch, "called"):
            await finish(called[0], await take_seats(called[0]))

    finalists = sorted({s["entry"] for m in playing.matches(watch)[-3:] for s in m["sides"]})
    await phones[0].get_by_role("link", name="Back to the tournament").click()
    for page in (console, screen, phones[0]):
        await expect(page.locator(".podium strong")).to_have_text([NAMES[n] for n in finalists])
    await expect(phones[0].get_by_text("You are the Champion!")).to_be_visible()
    await usable(phones[0])
    await button(phones[0], "Show as a list").click()
    assert await phones[0].locator(".bracket").evaluate("it => it.scrollWidth === it.clientWidth")
    await expect(phones[0].locator(".match").first).to_be_in_viewport()
    await usable(phones[0])


async def test_an_invited_judge_awards_a_walkover_and_can_be_dismissed(node, visit, connect):
    cup = {"rules": playing.CHECKERS, "ready_seconds": 1}
    _, watch, _ = await playing.tournament(connect, node, 2, cup)
    stranger = await visit(node, f"/admin/{watch.stream}")
    await expect(stranger.get_by_text("This console is private")).to_be_visible()

    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await button(console, "Settings").click()
    await button(console, "Invite: Checkers").click()
    dialog = console.get_by_role("dialog")
    await dialog.get_by_label("Name").fill("Pani Basia")
    await button(dialog, "Invite").click()
    judge = await visit(node, await dialog.get_by_role("textbox", name="Link").input_value())
    await button(judge, "Draw the pairs").click()
    await confirm(judge, "Draw the pairs")
    await button(judge, "Start: Final").click()
    await expect(judge.locator(".inbox")).to_contain_text("Not ready")
    await button(judge, "Decide").click()
    await button(judge, "Walkover").click()
    await judge.get_by_role("radio", name="Gracz 1 wins").check()
    await confirm(judge, "Walkover")
    await expect(judge.locator(".record")).to_contain_text("Pani Basia (head judge) · absence")
    await dialog.get_by_role("button", name="Revoke").click()
    await console.locator("dialog .foot .primary").click()
    await expect(judge.get_by_text("This console is private")).to_be_visible()


async def reach(page, target):
    """With the Tab key alone."""
    await expect(target).to_be_visible()
    for _ in range(80):
        if await target.evaluate("(element) => element === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"{target} cannot be reached by keyboard")


async def test_bracket_opponent_board_and_result_by_keyboard_and_by_role(node, visit, connect):
    organiser, watch, clients = await playing.tournament(
        connect, node, 2, {"rules": playing.CHECKERS}
    )
    await organiser.send(watch.stream, "draw", cup=0)
    page = await visit(node, f"/t/{watch.stream}", LAPTOP, before=as_device(clients[0]))
    await expect(page.locator("main [aria-live]")).to_contain_text("You will play Gracz 1")
    bracket = page.get_by_role("region", name="Bracket")
    await reach(page, bracket)
    read_out = await bracket.aria_snapshot()
    assert re.search(r"Final.*Match 1.*Gracz \d.*against.*Gracz \d", read_out, re.S)
    await expect(bracket).to_contain_text("Gracz 0 (you)")

    async def press(target):
        await reach(page, target)
        await page.keyboard.press("Enter")

    await page.get_by_label("Open my match automatically").press("Space")
    await page.clock.install()
    await organiser.send(watch.stream, "start_round", cup=0, round=1)
    await expect(page.get_by_role("link", name="Go to your board")).to_be_visible()
    await page.clock.run_for(4000)
    assert page.url.endswith(watch.stream)
    await press(page.get_by_role("link", name="Go to your board"))
    await expect(page.get_by_role("heading", name="You play Gracz 1")).to_be_focused()
    await press(button(page, "I'm ready"))
    opponent, room = clients[1], await clients[1].watch(room_of(page))
    await opponent.send(room.stream, "ready")
    await room.until(lambda view: view["turn"])
    if room.you["seat"] == 0:
        await opponent.play(room, {"type": "move_piece", "move": "a3-b4"})
    await expect(page.get_by_text("Your turn")).to_be_visible()
    await key_move(page, "h6-g5" if room.you["seat"] == 0 else "a3-b4")
    await room.until(lambda view: view["turn"]["seat"] == room.you["seat"])
    await opponent.send(room.stream, "resign")
    await expect(page.get_by_role("status").filter(has_text="You win!")).to_be_visible()


async def test_a_tied_final_waits_in_the_inbox_for_a_replay_or_a_lot(node, visit, connect):
    organiser, watch, _ = await playing.tournament(connect, node, 3, {"rules": playing.CHECKERS})
    await organiser.send(watch.stream, "draw", cup=0)
    await organiser.send(watch.stream, "start_round", cup=0, round=1)
    console = await visit(node, f"/admin/{watch.stream}#{node.key}")

    async def everybody_wins_once():
        for _ in range(3):
            await watch.until(lambda _: playing.matches(watch, "called"))
            (match,) = playing.matches(watch, "called")
            low, high = sorted(side["entry"] for side in match["sides"])
            winner = low if high - low == 1 else high
            await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
        await expect(console.locator(".inbox")).to_contain_text("A tied final")

    await everybody_wins_once()
    await rule(console, "Replay the final")
    await expect(console.get_by_role("heading", name="Final, replay 1")).to_be_attached()
    await everybody_wins_once()
    await rule(console, "Decide by lot")
    await expect(console.locator(".podium li")).to_have_count(3)
