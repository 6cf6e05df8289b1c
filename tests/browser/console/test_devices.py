"""The judge's side of shared devices. The tablets here are plain sockets."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, as_organiser, button, confirm, rule
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP, PATIENCE_MS, PROJECTOR
from tests.browser.support.tournaments import CHECKERS, draw, field

pytestmark = pytest.mark.still


async def join(connect, node, stream, code):
    tablet = await connect(node)
    await tablet.send(stream, "become_table", code=code)
    await tablet.watch(stream)
    return tablet


async def test_the_judge_adds_tablets_moves_a_game_and_revokes_one(node, visit, connect):
    cup = CHECKERS | {"venue": "table"}
    organiser, watch = await field(connect, node, 6, cup, tables={"checkers": 0})
    stream = watch.stream
    console = await visit(node, f"/admin/{stream}", LAPTOP, as_organiser(node))
    await expect(console.get_by_text("there is no table yet")).to_be_visible()
    await button(console, "Add a tablet as a table").first.click()
    dialog = console.locator("dialog")
    typed = await dialog.locator(".code").inner_text()
    code = (await dialog.get_by_role("textbox", name="Link").input_value()).split("#")[1]
    assert typed.replace("-", "") == watch.view["code"] + code
    tablets = [await join(connect, node, stream, code) for _ in range(2)]
    await dialog.get_by_label("Checkers").uncheck()
    while (await organiser.ask(stream, "desk"))["device_invitation"]["games"]:
        pass
    await join(connect, node, stream, code)
    await expect(dialog).to_contain_text("Tables added: 1, 2, 3")
    await accessible(console)
    await button(console, "Done").click()
    await expect(dialog).to_have_count(0)

    await draw(organiser, watch, call=True)
    assert (await organiser.ask(stream, "desk"))["device_invitation"] is None
    first, second, _ = playing.matches(watch)[:3]
    room = await tablets[0].watch(first["room"])
    for seat in (0, 1):
        await tablets[0].send(room.stream, "ready", seat=seat)
    panel = console.get_by_role("region", name="Tablets")
    await expect(panel.get_by_role("button")).to_have_text(
        [re.compile(each) for each in ("Table 1 Playing", "Table 2 Called", "Table 3 Spare")]
    )

    hall = await visit(node, f"/hall/{stream}", PROJECTOR)
    await expect(hall.locator(".hall-calls .hall-where")).to_have_text(["Table 2", "Table 1"])
    child = await connect(node)
    people = (await organiser.ask(stream, "desk"))["people"]
    await child.send(stream, "claim_card", code=people[second["sides"][0]["entry"]]["card"])
    phone = await visit(node, f"/t/{stream}", before=as_device(child))
    await expect(phone.locator(".player-panel h2")).to_contain_text("table 2")
    await expect(phone.locator(".player-panel a[href^='/r/']")).to_have_count(0)

    await panel.get_by_role("button", name="Table 1").click()
    await rule(console, "Revoke")
    inbox = console.locator(".inbox")
    await expect(inbox).to_contain_text("The tablet is offline")
    await accessible(console)
    await button(inbox, "Move to another tablet").click()
    await expect(console.get_by_role("radio", name="Table 3")).to_be_checked()
    await confirm(console, "Move to another tablet")
    await room.until(lambda view: [seat["table"] for seat in view["seats"]] == [3, 3])
    await expect(inbox).to_have_count(0)
    await expect(console.get_by_role("main")).to_contain_text("moved to another device – Table 3")


async def test_the_code_works_for_as_long_as_its_window_is_open(node, visit, connect):
    organiser, watch = await field(connect, node, 2, CHECKERS)
    console = await visit(node, "/admin", LAPTOP, as_organiser(node))
    await console.locator(f"a[href='/admin/{watch.stream}']").click()
    await console.get_by_text("Phones and tablets").click()
    await button(console, "Add a tablet as a table").click()
    code = console.locator("dialog .code")
    first = await code.inner_text()

    await organiser.send(watch.stream, "stop_inviting_devices")  # another judge closes theirs
    await expect(code).not_to_have_text(first)
    await expect(code).to_be_visible()

    await console.go_back()
    async with asyncio.timeout(PATIENCE_MS / 1000):
        while (await organiser.ask(watch.stream, "desk"))["device_invitation"]:
            pass


async def test_a_cups_venue_gives_wooden_tables_only_when_it_should(node, visit, connect):
    cups = [CHECKERS | {"venue": "table", "name": name} for name in "AB"]
    _, watch = await field(connect, node, 0, *cups, tables={"checkers": 0})
    console = await visit(node, f"/admin/{watch.stream}", LAPTOP, as_organiser(node))
    await button(console, "Settings").click()

    async def move(venue):
        await button(console, "Change: Checkers: A").click()
        await console.get_by_role("radio", name=venue).check()
        await confirm(console, "Save")
        await expect(console.locator("dialog")).to_have_count(0)

    await move("Online")
    await expect(console.get_by_text("On shared tablets ·")).to_have_count(1)
    await move("At real tables")
    await expect(console.get_by_text("At real tables ·")).to_have_count(2)


async def test_the_halls_round_says_that_a_tablets_number_is_a_table(node, visit, connect):
    cup = CHECKERS | {"venue": "table", "format": "round_robin"}
    organiser, watch = await field(connect, node, 2, cup, tables={"checkers": 0})
    await organiser.send(watch.stream, "invite_devices", games=["checkers"])
    invitation = (await organiser.ask(watch.stream, "desk"))["device_invitation"]
    await join(connect, node, watch.stream, invitation["code"])
    await draw(organiser, watch, call=True)
    hall = await visit(node, f"/hall/{watch.stream}", PROJECTOR)
    await expect(hall.locator(".hall-calls")).to_be_visible()
    await button(hall, "Next scene").click()
    await expect(hall.locator(".hall-list .label")).to_have_text("Table 1")
