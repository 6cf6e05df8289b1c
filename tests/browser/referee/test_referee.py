"""The phone that keeps time at a real table."""

from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import (
    button,
    show_cup,
)
from tests.browser.support.devices import LAPTOP
from tests.browser.support.link import Link
from tests.browser.support.reflow import usable


async def test_a_referees_phone_warns_aloud_counts_and_leaves_the_loss_to_the_judge(
    node, visit, connect
):
    cup = {"rules": {"game": "jenga", "choose_seconds": 1, "warning_seconds": 3}, "judged": False}
    organiser, watch, _ = await playing.tournament(
        connect, node, 2, cup, {"rules": playing.CHECKERS, "judged": False}
    )
    code = (await organiser.ask(watch.stream, "desk"))["referee_code"]

    def listening(page):
        return page.add_init_script("said = []; speechSynthesis.speak = (u) => said.push(u.text)")

    phone = await visit(node, f"/referee/{watch.stream}#invitation={code}", before=listening)
    await button(phone, "Table 1").click()
    await expect(phone.get_by_text("This table is free")).to_be_visible()
    await organiser.send(watch.stream, "draw", cup=0)
    await button(phone, "Start").click()
    await expect(phone.get_by_text("Out of time")).to_be_visible()
    said = await phone.evaluate("said")
    assert said[1] == "Time is up. You have 3 seconds to move."
    assert {"1", "2"} & set(said)
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await expect(console.locator(".inbox")).to_contain_text("ran out of time")
    await organiser.send(watch.stream, "draw", cup=1)
    await show_cup(console, "Checkers")
    await expect(console.get_by_text("Match 1 waits")).to_contain_text("Gracz 0 (Jenga)")


async def refereed(node, visit, connect, before=None, **rules):
    cup = {"rules": {"game": "jenga", **rules}, "judged": False}
    organiser, watch, _ = await playing.tournament(connect, node, 2, cup)
    code = (await organiser.ask(watch.stream, "desk"))["referee_code"]
    phone = await visit(node, f"/referee/{watch.stream}#invitation={code}", before=before)
    await button(phone, "Table 1").click()
    await organiser.send(watch.stream, "draw", cup=0)
    await button(phone, "Start").click()
    await expect(phone.get_by_role("timer")).to_be_visible()
    return phone, watch


async def test_a_referee_undoes_the_last_tap_and_even_a_fall(node, visit, connect):
    phone, watch = await refereed(node, visit, connect)
    mover = phone.locator(".dial strong")
    first = await mover.inner_text()
    await button(phone, "Move made").click()
    await expect(mover).not_to_have_text(first)
    await button(phone, "Undo the last tap").click()
    await expect(mover).to_have_text(first)
    await expect(button(phone, "Undo the last tap")).to_be_disabled()
    await usable(phone)

    await button(phone, "The tower fell").click()
    await button(phone.get_by_role("dialog"), "The tower fell").click()
    await watch.until(lambda view: view["cups"][0]["podium"])
    await button(phone, "Undo: that was a slip").click()
    await expect(mover).to_have_text(first)
    await watch.until(lambda view: not view["cups"][0]["podium"])


async def test_a_tap_made_in_time_without_wifi_is_owned_up_to_and_reaches_the_judge(
    node, visit, connect
):
    link = Link()
    phone, watch = await refereed(
        node, visit, connect, link.attach, choose_seconds=1, warning_seconds=8
    )
    await link.drop()
    await button(phone, "Move made").click()
    await expect(phone.get_by_text("The last tap has not arrived yet")).to_be_visible()
    await expect(phone.get_by_role("timer")).to_have_text("0")
    await watch.until(lambda _: playing.matches(watch)[0]["table"]["overtime"])
    link.mend()
    await expect(phone.get_by_text("The tap arrived too late")).to_be_visible()
    await expect(button(phone, "Move made")).to_have_count(0)
    assert playing.matches(watch)[0]["table"]["late_tap"] > 0
