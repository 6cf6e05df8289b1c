"""A slip of the finger does nothing, and a quick deliberate tap is not taken for one."""

import time

import pytest
from playwright.async_api import expect

from engine.chance import Chance
from tests import playing
from tests.browser.support.actions import at_decision, at_step, button, square
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tournaments import JENGA

pytestmark = pytest.mark.still

ON_POINT = "(it, [x, y]) => it.contains(document.elementFromPoint(x, y))"


async def is_under(target, point):
    return await target.evaluate(ON_POINT, point)


async def at_tables(connect, node, players):
    cup = {**JENGA, "judged": False}
    organiser, watch, clients = await playing.tournament(connect, node, players, cup)
    await organiser.send(watch.stream, "draw", cup=0)
    await watch.until(lambda _: playing.matches(watch, "called"))
    return organiser, watch, clients


async def report(client, watch, match):
    ids = {"cup": 0, "match": match["id"], "attempt": match["attempt"]}
    await client.send(watch.stream, "report_result", winner=match["sides"][0]["entry"], **ids)


@pytest.fixture
def full_inbox(node, connect, pick_up):
    """The judge's phone and its inbox's buttons, with a win claimed at each of six tables."""

    async def full_inbox(**options):
        organiser, watch, clients = await at_tables(connect, node, 12)
        await organiser.send(watch.stream, "configure", tables={"jenga": 6})
        await watch.until(lambda _: len(playing.matches(watch, "called")) == 6)
        for match in playing.matches(watch, "called"):
            await report(clients[match["sides"][0]["entry"]], watch, match)
        judge = await pick_up(f"/admin/{watch.stream}#{node.key}", **options)
        confirms = button(judge.page.locator(".inbox"), "Confirm")
        await expect(confirms).to_have_count(6)
        return organiser, watch, judge, confirms

    return full_inbox


async def test_the_next_row_of_the_inbox_ignores_a_second_tap_by_any_pointer(full_inbox):
    _, _, judge, confirms = await full_inbox()
    for done, judge.pointer in enumerate(("touch", "mouse", "pen"), 1):
        tap = await judge.tap(confirms.first)
        await expect(confirms).to_have_count(6 - done)
        assert await is_under(confirms.first, tap.point)
        await judge.again(tap, 0.2)
        await judge.tap_at([tap.point[0] - 9, tap.point[1] + 9], tap.at + 0.4)
        assert await judge.sent() == ["report_result"] * done
    await judge.again(tap, 0.6)
    await expect(confirms).to_have_count(2)


async def test_a_row_that_news_or_a_late_answer_slides_under_a_finger_ignores_it(full_inbox):
    organiser, watch, judge, confirms = await full_inbox()
    point, waiting = await judge.aim(confirms.first), playing.matches(watch)[:2]

    async def decide_elsewhere():
        left, match = await confirms.count(), waiting.pop(0)
        await report(organiser, watch, match)
        await expect(confirms).to_have_count(left - 1)
        assert await is_under(confirms.first, point)

    # Just before the finger comes down, and then while it is down.
    before = time.time()
    await decide_elsewhere()
    await judge.tap_at(point, before + 0.3)
    await judge.page.wait_for_timeout(600)
    await judge.send("down", point, now := time.time())
    await decide_elsewhere()
    await judge.send("up", point, now + 0.1)
    assert await judge.sent() == []

    # The judge taps again while no answer comes, and once more as it does.
    await judge.lag()
    await judge.page.wait_for_timeout(600)
    for _ in range(2):
        await judge.tap_at(point, time.time())
        await judge.page.wait_for_timeout(600)
    assert await judge.sent() == ["report_result"]
    before = time.time()
    await judge.catch_up()
    await expect(confirms).to_have_count(3)
    assert await is_under(confirms.first, point)
    await judge.tap_at(point, before + 0.3)
    assert await judge.sent() == ["report_result"]
    await judge.tap_at(point, time.time() + 0.6)
    await expect(confirms).to_have_count(2)


@pytest.fixture
def at_the_tower(node, connect, pick_up):
    """A referee's phone whose match has started, and its "Move made"."""

    async def at_the_tower(**options):
        organiser, watch, _ = await at_tables(connect, node, 2)
        code = (await organiser.ask(watch.stream, "desk"))["referee_code"]
        referee = await pick_up(f"/referee/{watch.stream}#invitation={code}", **options)
        for name in ("Table 1", "Start"):
            await referee.tap(button(referee.page, name))
        return referee, button(referee.page, "Move made")

    return at_the_tower


async def test_a_page_that_is_blind_to_the_times_of_taps_does_pass_two_turns(at_the_tower):
    """Shows that a hand's second tap is a real one."""
    referee, move_made = await at_the_tower(unhurried=True)
    tap = await referee.tap(move_made)
    await expect(move_made).to_be_enabled()
    await referee.again(tap)
    assert await referee.sent() == ["accept_invitation", "start", "next", "next"]


async def test_a_referees_second_tap_passes_no_turn_however_late_the_answer(at_the_tower):
    referee, move_made = await at_the_tower()
    tap = await referee.tap(move_made)
    await expect(move_made).to_be_enabled()
    await referee.again(tap)
    assert await referee.sent() == ["accept_invitation", "start", "next"]

    await referee.page.reload()  # forgets the taps above, which are dated hours ahead
    point = await referee.aim(move_made)
    await referee.page.wait_for_timeout(600)
    await referee.lag()
    await referee.tap_at(point, time.time())
    await referee.page.wait_for_timeout(600)
    before = time.time()
    await referee.catch_up()
    await expect(move_made).to_be_enabled()
    await referee.tap_at(point, before + 0.3)
    assert await referee.sent() == ["next"]


async def test_a_dialog_is_not_answered_by_the_tap_or_the_key_that_opened_it(
    node, connect, pick_up
):
    _, watch, _ = await at_tables(connect, node, 2)
    judge = await pick_up(f"/admin/{watch.stream}#{node.key}")
    page = judge.page
    winner, dialog = button(page.locator(".tables"), "Gracz 0"), page.get_by_role("dialog")
    confirm = button(dialog, "Confirm")

    async def enter(at, **more):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": at}
        down = {"type": "keyDown", "text": "\r", **key, **more}
        await judge.session.send("Input.dispatchKeyEvent", down)

    await winner.focus()
    await enter(now := time.time())
    await confirm.focus()
    await enter(now + 0.2)
    await enter(now + 2, autoRepeat=True)
    assert await judge.sent() == []
    await page.keyboard.press("Escape")

    # Where "Confirm" opens depends on the phone, so the winner's name is put right there.
    await judge.tap(winner)
    x, y = await judge.aim(confirm)
    await page.keyboard.press("Escape")
    await winner.evaluate(
        """(it, [x, y]) => Object.assign(it.style,
          { position: "fixed", zIndex: 9, left: `${x - 30}px`, top: `${y - 20}px` })""",
        [x, y],
    )
    tap = await judge.tap_at([x, y], time.time() + 2 * 3600)
    assert await is_under(confirm, tap.point)
    await judge.again(tap, 0.4)
    assert await judge.sent() == []
    await judge.again(tap, 0.6)
    await watch.until(lambda _: playing.matches(watch, "finished"))


async def test_joining_a_friend_and_getting_ready_do_not_call_the_game_off(node, connect, pick_up):
    host = await connect(node)
    room = await host.send(None, "invite_friend", name="Ala", rules=playing.CHECKERS)
    guest = await pick_up(f"/r/{room}")
    page = guest.page
    await page.get_by_label("Your name").fill("Bartek")
    joined = await guest.tap(button(page, "Join the game"))
    await expect(button(page, "I'm ready")).to_be_visible()
    await guest.again(joined)
    assert await guest.sent() == ["sit"]
    ready = await guest.tap(button(page, "I'm ready"))
    await expect(button(page, "I'm ready")).to_have_count(0)
    await guest.again(ready)
    assert await guest.sent() == ["sit", "ready"]


async def test_a_doubled_roll_moves_no_pawn_and_a_pawn_on_the_board_goes_at_once(
    node, connect, pick_up, monkeypatch
):
    monkeypatch.setattr(Chance, "below", lambda _, bound, n: (1, 6, 3, 3, 6)[n] - 1)
    seats = await playing.friendly(connect, node, playing.CHINCZYK | {"turn_seconds": None})
    for _ in range(5):
        await playing.move(seats)
    client, room = seats[0]
    phone = await pick_up(f"/r/{room.stream}", client)
    roll = await phone.tap(button(phone.page, "Roll the die"))
    await expect(button(phone.page, "Pawn 2")).to_be_visible()
    await expect(phone.page.locator(".prompt .primary")).to_have_count(2)
    assert await is_under(button(phone.page, "Pawn 2"), roll.point)
    await phone.again(roll, 0.2)
    assert await phone.sent() == ["roll"]
    pawn = phone.page.locator(".pawn.inviting").last
    await phone.tap_at(await phone.aim(pawn), roll.at + 0.3)
    assert await phone.sent() == ["roll", "move_pawn"]


async def test_a_doubled_piece_stays_lifted_and_quick_jumps_drags_and_steps_all_count(
    node, connect, pick_up, two_jumps_win
):
    seats = await playing.friendly(connect, node)
    if seats[0][1].view["turn"]["seat"]:
        seats.reverse()
    (client, room), (opponent, other) = seats
    phone = await pick_up(f"/r/{room.stream}", client)
    page = phone.page

    async def centre(name):
        return await phone.aim(square(page, name))

    tap = await phone.tap(square(page, "a1"))
    await phone.again(tap, 0.1)
    await expect(square(page, "a1")).to_have_attribute("aria-pressed", "true")
    await phone.send("down", tap.point, tap.at + 0.2)
    for phase, at in (("move", 0.25), ("up", 0.3)):
        await phone.send(phase, await centre("b2"), tap.at + at)
    await other.until(lambda view: view["history"])
    await opponent.play(other, {"type": "move_piece", "move": "d4-c3"})
    await at_decision(page, 2)

    tap = await phone.tap(square(page, "b2"))
    for name in ("d4", "f6"):
        tap = await phone.tap_at(await centre(name), tap.at + 0.08)
    await expect(page.get_by_text("You win!")).to_be_visible()

    await phone.tap(page.locator(".to-replay"))
    await page.locator(".scrubber input").press("Home")
    await at_step(page, 0)
    tap = await phone.tap(page.locator(".keys button").nth(3))
    for _ in range(2):
        tap = await phone.again(tap, 0.1)
    await at_step(page, 3)


async def test_a_doubled_link_or_checkbox_acts_once_and_a_double_click_selects_a_word(pick_up):
    hand = await pick_up("/", pointer="mouse", device=LAPTOP)
    page = hand.page
    tap = await hand.tap(page.locator("a[href='/play/checkers']"))
    await expect(page.get_by_label("Your name")).to_be_visible()
    await page.evaluate("clicks = 0; addEventListener('click', () => clicks++)")
    await hand.again(tap)
    assert await page.evaluate("clicks") == 0

    await hand.tap(page.get_by_text("Change the rules"))
    option = page.locator("label:has([type=checkbox])").first
    was = await option.is_checked()
    await hand.again(await hand.tap(option))
    assert await option.is_checked() is not was

    name = page.get_by_label("Your name")
    await name.fill("Ala")
    await name.dblclick(position={"x": 20, "y": 20})
    assert await name.evaluate("it => it.selectionEnd - it.selectionStart") == 3
