"""The phone that keeps time at a real table."""

from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import (
    button,
    show_cup,
)
from tests.browser.support.devices import LAPTOP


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
