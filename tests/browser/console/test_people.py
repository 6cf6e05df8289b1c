"""A school's list in categories, and changing many people at once."""

import re
from itertools import product

import pytest
from playwright.async_api import expect

from plansza import Refused
from tests.browser.support.actions import button, confirm, room_of, show_cup
from tests.browser.support.axe import accessible
from tests.browser.support.counted import COUNT_ACTIONS, choose_file, press, workbook
from tests.browser.support.devices import LAPTOP, OLD_PROJECTOR
from tests.browser.support.tournaments import CHECKERS, JENGA

pytestmark = pytest.mark.still

FIRST_NAMES = [
    "Łucja",
    "Jan",
    "Zofia",
    "Antoni",
    "Maja",
    "Filip",
    "Hanna",
    "Igor",
    "Ewa",
    "Piotr",
    "Olga",
    "Szymon",
]
SURNAMES = [
    "Nowak",
    "Wójcik",
    "Mazur",
    "Krawczyk",
    "Zając",
    "Król",
    "Wieczorek",
    "Wróbel",
    "Dudek",
    "Sikora",
]
CLASSES = {"1a": 0, "2a": 0, "IIb": 0, "3a": 0, "4a": 1, "IV b": 1, "5a": 1, "6b": 1}
"""Each with its category."""
PUPILS = {
    f"{first} {last}": list(CLASSES)[number % len(CLASSES)]
    for number, (first, last) in enumerate(product(FIRST_NAMES, SURNAMES))
}
YOUNG, OLD = CATEGORIES = ("classes 1\u20133", "classes 4\u20136")


def sheet(pupils):
    rows = [(number, *pupil) for number, pupil in enumerate(pupils.items(), 1)]
    return workbook([("Lp.", "Imię i nazwisko", "Klasa"), *rows])


async def test_a_schools_list_is_drawn_in_six_cups_in_15_actions_and_nobody_is_doubled(
    node, visit, connect
):
    console = await visit(
        node, f"/admin#{node.key}", LAPTOP, before=lambda page: page.add_init_script(COUNT_ACTIONS)
    )
    await press(console.get_by_label("Tournament name"))
    await console.keyboard.press("Control+a")
    await console.keyboard.insert_text("Turniej SP 12")
    await press(console.get_by_label("Only with its code or link"))
    await press(console.get_by_text("Categories: by class"))
    await press(console.get_by_label("classes 1\u20133 / 4\u20136", exact=True))
    await press(button(console, "Create the tournament"))
    await choose_file(console, "From an Excel file", sheet(PUPILS))
    await press(button(console, "Add 120 to the list"))
    stream = room_of(console)
    hall = await visit(node, f"/hall/{stream}", OLD_PROJECTOR)
    await expect(hall.locator(".hall")).to_be_visible()
    await press(button(console, "Draw the pairs"))
    await press(console.get_by_label("They are all here"))
    await press(console.get_by_label("Draw the other cups too"))
    await press(button(console.get_by_role("dialog"), "Draw the pairs"))

    organiser = await connect(node, organiser=True)
    watch = await organiser.watch(stream)
    await watch.until(lambda view: [len(cup["matches"]) for cup in view["cups"]] == [60] * 6)
    assert await console.evaluate("actions") <= 15
    assert watch.view["name"] == "Turniej SP 12"

    async def people():
        return {each["name"]: each for each in (await organiser.ask(stream, "desk"))["people"]}

    def categories(person):
        return [watch.view["cups"][cup]["name"] for cup in person["cups"]]

    assert {name: categories(person) for name, person in (await people()).items()} == {
        name: [CATEGORIES[CLASSES[group]]] * 3 for name, group in PUPILS.items()
    }
    for game, category in product(("Checkers", "Chińczyk", "Jenga"), CATEGORIES):
        await expect(hall.locator(".hall-opening, .hall-ceremony")).to_be_visible()
        await expect(hall.locator("header").first).to_contain_text(f"{game}: {category}")
        await hall.keyboard.press("ArrowRight")
    await hall.close()

    # A misspelt name, a wrong class and a name in capitals, in a list that is sorted anew.
    corrected = PUPILS | {"Jan Nowak": "2b"}
    corrected["Łucja Wójciak"] = corrected.pop("Łucja Wójcik")
    corrected["EWA KRÓL"] = corrected.pop("Ewa Król")
    await button(console, "People").click()
    await button(console, "Add people").click()
    again = sheet(dict(sorted(corrected.items())))
    await console.locator("dialog [type=file]").set_input_files(again)
    await confirm(console, re.compile("^Change"))
    await watch.until(lambda view: view["entries"][1]["name"] == "Łucja Wójciak")
    assert (await people())["Jan Nowak"]["group"] == "2b"

    await button(console, "Matches").click()
    await show_cup(console, f"Checkers: {OLD}")
    for name in ("Staś Późny", "Kasia Ostatnia", "Olek Zdyszany"):
        await button(console, "Late entry").click()
        await console.get_by_role("dialog").get_by_label("Name", exact=True).fill(name)
        await button(console.get_by_role("dialog"), "Late entry").click()
        await button(console.get_by_role("dialog", name=f"Entered: {name}"), "Done").click()

    # A listed child and a late one each change phones, and first try their name there.
    for name in ("Łucja Mazur", "Staś Późny"):
        person = (await people())[name]
        old, new = await connect(node), await connect(node)
        await old.send(stream, "claim_card", code=person["card"])
        with pytest.raises(Refused):
            await new.send(stream, "enter", name=name.upper(), namesake=False)
        await new.send(stream, "claim_card", code=person["card"])
        assert (await new.watch(stream)).you["entry"] == person["id"]
    assert len(await people()) == 123
    await button(console, "People").click()
    await expect(console.get_by_text("123 of 123 present")).to_be_visible()


async def test_on_a_phone_categories_come_after_the_list_and_many_are_changed_at_once(
    node, visit, connect
):
    organiser = await connect(node, organiser=True)
    stream = await organiser.send(None, "create_tournament", name="T", cups=[CHECKERS, JENGA])
    pupils = [("Łucja O\u2019Neil-Żółć", "IV a"), ("Jan Kot", "1a"), ("Ewa Lis", "7b")]
    pupils += [(f"Uczeń {number}", "8c") for number in range(160)]
    listed = [{"name": name, "group": group, "cups": [0, 1]} for name, group in pupils]
    await organiser.send(stream, "add_entries", people=listed)
    watch = await organiser.watch(stream)
    page = await visit(node, f"/admin/{stream}#{node.key}")
    dialog, rows = page.get_by_role("dialog"), page.locator(".people li")
    bar, last_edit = page.get_by_label("The selected people"), page.locator(".last-edit")
    search, show = page.get_by_label("Search for a name"), page.get_by_role("combobox", name="Show")

    async def in_category(entry, *names):
        await watch.until(
            lambda view: (
                tuple(view["cups"][cup]["name"] for cup in view["entries"][entry]["cups"]) == names
            )
        )

    await button(page, "Settings").click()
    await page.get_by_label("Show classes on public screens").click()
    await watch.until(lambda view: view["entries"][1]["name"] == "Jan Kot, 1a")
    await button(page, "Categories for every game").click()
    await dialog.get_by_label("classes 1\u20133 / 4\u20136", exact=True).check()
    await expect(dialog).to_contain_text("People who fit no category, or two: 161")
    await confirm(page, "Save")
    await in_category(0, OLD, OLD)

    # A cup's own conditions outlast a later edit that does not touch them.
    await button(page, f"Change: Jenga: {OLD}").click()
    await expect(dialog).to_contain_text(f"Takes: {OLD}. From the list: 1 player.")
    await dialog.get_by_label("Choose who plays here").check()
    await dialog.get_by_label("7", exact=True).check()
    await expect(dialog).to_contain_text("Takes: classes 4\u20137. From the list: 2 players.")
    await accessible(page)
    await confirm(page, "Save")
    await in_category(2, YOUNG, OLD)
    await button(page, f"Change: Jenga: {OLD}").click()
    await dialog.get_by_label("By itself").check()
    await confirm(page, "Save")
    await watch.until(lambda view: not view["cups"][3]["judged"])
    assert watch.view["cups"][3]["category"]["classes"] == list("4567")

    await button(page, "Matches").click()
    await button(page, "Draw the pairs").click()
    await expect(dialog).to_contain_text(re.compile(r"or two: 161Ewa Lis \(7b\), Uczeń 0"))
    await button(dialog, "Cancel").click()
    await page.get_by_role("button", name="Look").click()
    await button(rows.filter(has_text="Ewa Lis"), OLD).click()
    await in_category(2, OLD, OLD)
    await button(page.get_by_role("group", name="Place all 160"), OLD).click()
    await in_category(162, OLD, OLD)
    await button(page, "Show everybody").click()

    for typed in ("zolc lucja", "oneil", "4a", "iv a", "4 A łuc"):
        await search.fill(typed)
        await expect(rows.locator("strong")).to_have_text([pupils[0][0]])
    await rows.get_by_role("checkbox").click()
    await watch.until(lambda view: view["entries"][0]["present"])
    await rows.get_by_role("button", name="Edit").click()
    await dialog.get_by_label("Class", exact=True).fill("3a")
    await button(dialog, "Save").click()
    await in_category(0, YOUNG, YOUNG)
    await expect(dialog.get_by_label(f"Checkers: {YOUNG}")).to_be_checked()
    await dialog.get_by_label(f"Checkers: {OLD}").check()
    await expect(dialog).to_contain_text("Checkers: two categories")
    await button(dialog, YOUNG).click()
    await in_category(0, YOUNG, YOUNG)
    await button(dialog, "Close").click()

    # More people are selected than the page draws.
    async def select_all(count):
        await button(page, "Select many").click()
        await page.get_by_label(f"Select all {count}").check()

    await search.fill("8c")
    await select_all(160)
    await expect(rows).to_have_count(150)
    await button(bar, "Move").click()
    await dialog.get_by_label("Jenga").select_option("take them out")
    await confirm(page, "Save")
    await in_category(162, OLD)
    await select_all(160)
    await button(bar, "Remove").click()
    await confirm(page, "Remove")
    await expect(page.get_by_text("1 of 3 present")).to_be_visible()
    await expect(last_edit).to_contain_text("People removed: 160")
    await press(button(last_edit, "Undo"))
    await in_category(162, OLD)

    await organiser.send(stream, "configure", approval=True)
    for name in ("KOT jan", "Iga Wilk"):
        entry = {"name": name, "games": ["checkers"], "group": "1a", "namesake": True}
        await (await connect(node)).send(stream, "enter", **entry)
    await search.fill("")
    await show.select_option("Waiting for approval (2)")
    await expect(rows.locator("strong")).to_have_text(["Iga Wilk", re.compile("KOT jan")])
    await select_all(2)
    await accessible(page)
    await button(bar, "Approve").click()
    await button(page, "Look: Perhaps entered twice").click()
    await expect(rows).to_have_count(2)
    await button(page, "Remove the double").click()
    await expect(page.get_by_text("2 of 164 present")).to_be_visible()
    await button(last_edit, "Undo").click()
    await button(page, "Another person").click()
    await expect(page.get_by_text("There is nobody like that")).to_be_visible()
    await expect(page.get_by_text("3 of 165 present")).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360


async def test_a_category_by_a_column_that_was_not_stored_has_the_list_read_again(
    node, visit, connect
):
    organiser = await connect(node, organiser=True)
    stream = await organiser.send(None, "create_tournament", name="T", cups=[CHECKERS])
    watch = await organiser.watch(stream)
    page = await visit(node, f"/admin/{stream}#{node.key}", LAPTOP)
    dialog = page.get_by_role("dialog")
    rows = [("Imię i nazwisko", "Szkoła"), ("Jan Kot", "SP 12"), ("Ewa Lis", "SP 7")]
    await choose_file(page, "From an Excel file", workbook(rows))
    await confirm(page, "Add 2 to the list")
    await expect(page.locator(".last-edit")).to_contain_text("List read. People: 2")
    await button(page, "Settings").click()
    await button(page, "+ Checkers").click()
    await dialog.get_by_label("Category").fill("Goście")
    await dialog.get_by_label("Choose who plays here").check()
    await button(dialog, "+ School").click()
    await dialog.get_by_role("checkbox", name="SP 7").check()
    await expect(dialog).to_contain_text("what has not been stored: school")
    await confirm(page, "Save")
    await button(page, "Read the list again").click()
    await confirm(page, "Change 2")
    await watch.until(lambda view: [entry["cups"] for entry in view["entries"]] == [[0], [1]])
    await expect(button(page, "Read the list again")).to_have_count(0)
