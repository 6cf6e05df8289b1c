"""A whole Swiss cup of children who have no phones and no cards, in browsers alone."""

import asyncio
from itertools import product

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button, confirm, room_of, square
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tables import join_table

pytestmark = pytest.mark.still

FIRST = ("Ala", "Ola", "Ewa", "Iga", "Łucja", "Zofia")
CLASS = [" ".join(each) for each in product(FIRST, ("Nowak", "Żak", "Lis", "Bąk"))]


async def set_up(console, visit, node, children, tables, rounds):
    """All that the judge does before the first game. Returns the tablets, the spare last."""
    await console.get_by_label("Only with its code or link").check()
    for game in ("Chińczyk", "Jenga"):
        await console.locator(".cup-form", has_text=game).get_by_role("checkbox").first.uncheck()
    await console.get_by_label("On shared tablets").check()
    await console.get_by_label("Everybody plays every round").check()
    await console.get_by_label("Number of rounds").select_option(str(rounds))
    await button(console, "Create the tournament").click()

    await button(console, "Add a tablet as a table").first.click()
    link = await console.locator("dialog").get_by_role("textbox", name="Link").input_value()
    tablets = [await join_table(visit, node, link) for _ in range(tables)]
    await console.locator("dialog").get_by_label("Checkers").uncheck()
    tablets.append(await join_table(visit, node, link))
    await expect(tablets[-1].page.get_by_role("status").filter(has_text="spare")).to_be_visible()
    await button(console, "Done").click()

    await button(console, "Add people").click()
    await console.get_by_label("Paste a list").fill("\n".join(children))
    await confirm(console, "Add to the list")
    await console.get_by_label("Rounds wait for my start").uncheck()
    await button(console, "Draw the pairs").click()
    await console.get_by_label("They are all here").check()
    await confirm(console, "Draw the pairs")
    return tablets


async def play_all_day(table, losers):
    """The child who is later in the alphabet resigns, after the first move."""
    page = table.page
    over = page.get_by_text("Thank you for playing")
    while True:
        await expect(over.or_(page.locator(".ready-buttons")).first).to_be_visible(timeout=150_000)
        if await over.is_visible():
            return
        names = await table.sit_down()
        await table.move("c3-d4")
        await finish(table, names, losers)


async def finish(table, names, losers):
    await table.resign(max(names))
    losers.append(max(names))
    await table.next()


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("children", "tables", "rounds"),
    [(6, 2, 3), pytest.param(24, 6, 5, marks=pytest.mark.thorough)],
)
async def test_a_swiss_runs_itself_on_tablets_though_one_dies(
    node, visit, connect, children, tables, rounds
):
    console = await visit(node, f"/admin#{node.key}", LAPTOP)
    dying, *others, spare = await set_up(console, visit, node, CLASS[:children], tables, rounds)
    assert [each.number for each in (dying, *others, spare)] == list(range(1, tables + 2))
    watch, losers = await (await connect(node)).watch(room_of(console)), []

    async def die_and_go_on():
        names = await dying.sit_down()
        await dying.move("c3-d4")
        await dying.page.context.close()
        move = button(console.locator(".inbox"), "Move to another tablet")
        await move.click(timeout=60_000)
        await confirm(console, "Move to another tablet")
        await spare.carry_on()
        await expect(square(spare.page, "d4")).to_have_accessible_name("d4, white man")
        await spare.move("f6-g5")
        await finish(spare, names, losers)
        await play_all_day(spare, losers)

    await asyncio.gather(die_and_go_on(), *(play_all_day(table, losers) for table in others))

    await watch.until(lambda view: view["cups"][0]["status"] == "finished")
    matches, names = playing.matches(watch), [each["name"] for each in watch.view["entries"]]
    assert len(matches) == len(losers) == rounds * children // 2
    for match in matches:
        assert names[match["winner"]] == min(names[side["entry"]] for side in match["sides"])
    assert {match["games"][0]["device"] for match in matches} == set(range(2, tables + 2))
    assert names[watch.view["cups"][0]["podium"][0]] == min(names)
    by_people = [n["kind"] for n in watch.view["record"] if n["signature"]["role"] != "server"]
    assert by_people == ["draw", "moved"]

    await button(console, "Revoke all the tablets").click()
    await confirm(console, "Revoke all the tablets")
    await expect(button(spare.page, "Leave for the home page")).to_be_visible()
