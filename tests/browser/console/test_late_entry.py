"""A late arrival keeps their own entry, and a true namesake gets a new one."""

import pytest
from playwright.async_api import expect

from tests.browser.support.actions import as_organiser, button
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tournaments import JENGA, draw, field

pytestmark = pytest.mark.still


async def test_namesakes_are_told_apart_by_class_and_have_no_number_on_a_diploma(
    node, visit, connect
):
    organiser, watch = await field(connect, node, 6, JENGA, short_names=True)
    absent = [{"name": "Anna Wójcik", "group": group, "cups": [0]} for group in ("4a", "5b")]
    await organiser.send(watch.stream, "add_entries", people=absent)
    await organiser.send(watch.stream, "configure", show_groups=True)
    await draw(organiser, watch)
    page = await visit(node, f"/admin/{watch.stream}", LAPTOP, before=as_organiser(node))
    dialog = page.get_by_role("dialog")
    submit = button(dialog, "Late entry")

    async def search(name):
        await button(page, "Late entry").click()
        await dialog.get_by_role("textbox", name="Name").fill(name)
        await expect(dialog.get_by_label("Somebody else of the same name")).to_be_visible()

    await search("wojcik anna")
    await expect(submit).to_be_disabled()
    await dialog.get_by_label("5b").check()
    await accessible(page)
    await submit.click()
    await button(page, "Done").click()

    awards = {"podiums": [{"name": "girls"}], "teams": {"by": "school"}}
    await organiser.send(watch.stream, "configure", **awards)
    await search("Anna Wójcik")
    await expect(dialog).to_contain_text("Anna Wójcik (2), 5b is in this cup already.")
    await expect(submit).to_be_disabled()
    await dialog.get_by_label("Somebody else of the same name").check()
    await dialog.get_by_label("Class").fill("6c")
    await submit.click()
    await dialog.get_by_label("Sex").select_option("female")
    await dialog.get_by_label("School").fill("SP 7")
    await button(dialog, "Save").click()
    await expect(dialog).to_have_count(0)
    people = (await organiser.ask(watch.stream, "desk"))["people"][6:]
    assert people[-1]["details"] == {"sex": "f", "school": "SP 7"}
    assert [(each["group"], each["cups"]) for each in people] == [
        ("4a", []),
        ("5b", [0]),
        ("6c", [0]),
    ]

    await page.goto(f"/print/{watch.stream}/diplomas")
    await expect(page.locator(".who", has_text="Anna")).to_have_text(["Anna Wójcik"] * 2)
    await page.goto(f"/print/{watch.stream}/cards")
    await expect(page.locator(".name-card", has_text="Anna")).to_contain_text(["4a", "5b", "6c"])
