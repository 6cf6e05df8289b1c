"""A tablet or a PC as a numbered table."""

import re

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import at_decision, button, confirm, get_ready
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP, TABLET
from tests.browser.support.link import Link
from tests.browser.support.tables import SharedScreen, invite_devices, join_table, table_number
from tests.browser.support.tournaments import CHECKERS, draw, field

pytestmark = pytest.mark.still

ON_DEVICES = CHECKERS | {"venue": "table"}
NO_WOOD = {"tables": {"checkers": 0}}


async def hall(connect, node, players, **cup):
    """The organiser, their watch, and the link for tables."""
    organiser, watch = await field(connect, node, players, ON_DEVICES | cup)
    await organiser.send(watch.stream, "configure", **NO_WOOD)
    code = await invite_devices(organiser, watch.stream)
    return organiser, watch, f"/table/{watch.stream}#{code}"


def says(page, text):
    return expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def at_table(watch, number):
    return next(m for m in playing.matches(watch) if m["room"] and m["device"]["table"] == number)


async def test_a_table_takes_pair_after_pair_and_leads_nowhere_else(node, visit, connect):
    organiser, watch, link = await hall(connect, node, 6, judged=True)
    table = await join_table(visit, node, link, before=lambda page: page.clock.install())
    page, own_address = table.page, re.compile(f"/table/{watch.stream}$")
    await says(page, "Waiting for the draw.")
    for address in ("/", f"/admin/{watch.stream}#{node.key}", f"/t/{watch.stream}"):
        await page.goto(address)
        await expect(page).to_have_url(own_address)
    await page.go_back()
    await says(page, "Waiting for the draw.")
    await expect(page).to_have_url(own_address)
    assert node.key not in await page.evaluate("JSON.stringify(localStorage)")

    await draw(organiser, watch, call=True)
    match = at_table(watch, 1)
    entries = sorted(side["entry"] for side in match["sides"])
    assert await table.called() == [watch.view["entries"][n]["name"] for n in entries]
    await accessible(page)
    near, far = await table.sit_down()
    await expect(page.locator(".screen-edge.bottom .seat strong")).to_have_text(near)
    await table.move("c3-d4")
    await page.reload()
    await table.move("f6-g5")
    await expect(page.locator("a")).to_have_count(0)

    await button(table.edge(far), "Call the judge").click()
    await says(page, f"{far}, are you calling the judge?")
    await confirm(page, "Call the judge")
    room = await organiser.watch(match["room"])
    seat = next(n for n, each in enumerate(room.view["seats"]) if each["calling"])
    assert room.view["seats"][seat]["name"] == far
    await organiser.send(room.stream, "say", text="Już idę", to=seat)
    await expect(table.edge(far)).to_contain_text("Już idę")
    await accessible(page)
    await button(table.edge(far), "OK").click()
    await button(table.edge(far), "Never mind").click()
    await organiser.send(room.stream, "add_time", seat=seat, seconds=60)
    await expect(page.locator(".toasts")).to_contain_text(far)

    await table.resign(far)
    await expect(table.edge(far)).to_contain_text(f"{near} wins")
    await watch.until(lambda _: playing.matches(watch)[match["id"]]["winner"] == entries[0])
    await expect(button(page, "Next").first).to_be_enabled()
    for _ in range(6):  # in steps, as a longer silence would look like a dead socket
        await page.clock.run_for(2000)
    assert {near, far}.isdisjoint(await table.called())

    match = at_table(watch, 1)
    winner = match["sides"][0]["entry"]
    await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
    await says(page, re.compile("The judge has (decided so|settled this match)"))
    await says(page, f"{watch.view['entries'][winner]['name']} wins")

    await organiser.send(watch.stream, "revoke_device", table=1)
    await says(page, "The judge has disconnected this table")
    await button(page, "Leave for the home page").click()
    await says(page, "Take a seat.")


async def test_the_draws_plan_counts_the_tablets(node, visit, connect):
    _, watch, link = await hall(connect, node, 8, format="swiss", rounds=1)
    for _ in range(4):
        await (await connect(node)).send(watch.stream, "become_table", code=link.split("#")[1])
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await button(console, "Draw the pairs").click()
    await expect(console.locator(".draw-plan")).to_contain_text("about 25 min at 4 tables")


async def test_a_game_moves_from_phones_to_a_table_and_on_to_a_spare(node, visit, connect):
    organiser, watch = await field(connect, node, 2, CHECKERS)
    await organiser.send(watch.stream, "configure", **NO_WOOD)
    code = await invite_devices(organiser, watch.stream, games=())
    first = await join_table(visit, node, f"/table/{watch.stream}#{code}")
    await says(first.page, "A spare table.")
    await accessible(first.page)
    pc = await visit(node, f"/j/{'x' * 6}", LAPTOP)
    await pc.get_by_label("Tournament code").fill(f" {watch.view['code']} - {code} ".lower())
    await button(pc, "Open").click()
    second = SharedScreen(pc, await table_number(pc))
    assert (first.number, second.number) == (1, 2)

    cards = [each["card"] for each in (await organiser.ask(watch.stream, "desk"))["people"]]
    phone, other = await visit(node, f"/t/{watch.stream}#card={cards[0]}"), await connect(node)
    await other.send(watch.stream, "claim_card", code=cards[1])
    await says(phone, watch.view["entries"][0]["name"])
    await draw(organiser, watch, call=True)
    (match,) = playing.matches(watch, "called")
    await phone.goto(f"/r/{match['room']}")
    await other.send(match["room"], "ready")
    await get_ready(phone)

    move = {"cup": 0, "match": match["id"], "attempt": match["attempt"]}
    await organiser.send(watch.stream, "move_to_device", table=1, **move)
    await says(phone, "You play this game at table 1.")
    await says(phone, "A game on a shared device")
    await first.carry_on()
    await first.move("c3-d4")
    await organiser.send(watch.stream, "move_to_device", table=2, **move)
    await says(first.page, "The judge has moved this game. Go to table 2.")
    await expect(button(pc, "Carry on")).to_be_visible()
    await accessible(pc)
    await second.carry_on()
    await second.move("f6-g5")

    await organiser.send(watch.stream, "delete_tournament")
    await says(pc, "This tournament no longer exists")
    await expect(button(pc, "Leave for the home page")).to_be_visible()


async def test_the_organisers_browser_is_a_table_only_once_it_is_cleared(node, visit, connect):
    _, watch, link = await hall(connect, node, 2)
    page = await visit(node, f"/table/{watch.stream}#WRONG1", TABLET)
    await says(page, "That code is wrong")
    await page.goto(f"/admin#{node.key}")
    await says(page, "Turniej")
    await page.goto(link)
    await says(page, "This browser is a judge's or a player's")
    await button(page, "Clear it and make it a table").click()
    await accessible(page)
    assert watch.view["devices"] == []
    await button(page.get_by_role("dialog"), "Clear it and make it a table").click()
    assert await table_number(page) == 1
    assert node.key not in await page.evaluate("JSON.stringify(localStorage)")


async def test_two_who_are_free_play_on_until_the_cup_needs_the_table(node, visit, connect):
    organiser, watch, link = await hall(connect, node, 4, format="swiss", rounds=2, playing_on=True)
    table = await join_table(visit, node, link)
    page = table.page
    await organiser.send(watch.stream, "set_pace", cup=0, waits_for_judge=True)
    await draw(organiser, watch)

    async def start(*names):
        await button(page, "Play an extra game: Checkers").click()
        await expect(page.locator(".free-players button")).to_have_count(4)
        for name in names:
            await button(page, name).click()
        assert set(await table.sit_down()) == set(names)

    await start("=1+1", "<b>Ola</b>")
    await button(page, "End the game").click()
    await confirm(page, "End the game")
    await says(page, "The extra game has ended.")
    await table.next()
    await start("=1+1", "Łucja Żółć 3")
    await organiser.send(watch.stream, "set_pace", cup=0, waits_for_judge=False)
    await says(page, re.compile("The extra game has ended: .*a cup match"))
    await table.next()
    await says(page, "Round 1")


async def test_a_table_that_was_cut_off_reports_in_and_carries_on(
    node, visit, connect, monkeypatch
):
    monkeypatch.setattr("engine.room.timers.PRESENCE_POLL_MS", 100)
    monkeypatch.setattr("engine.tournament.devices.links.PRESENCE_POLL_MS", 100)
    monkeypatch.setattr("engine.tournament.devices.links.OFFLINE_AFTER_MS", 100)
    organiser, watch, address = await hall(connect, node, 2)
    link = Link()
    table = await join_table(visit, node, address, before=link.attach)
    await draw(organiser, watch, call=True)
    await table.sit_down()
    await table.move("c3-d4")
    room = await organiser.watch(at_table(watch, 1)["room"])
    await link.drop()
    await expect(table.page.locator(".connection")).not_to_contain_text("still running")
    await watch.until(lambda view: not view["devices"][0]["online"])
    await room.until(lambda view: view["pause"] == "device")
    link.mend()
    await watch.until(lambda view: view["devices"][0]["online"])
    await table.carry_on()
    await at_decision(table.page, 1)
    await table.move("f6-g5")
