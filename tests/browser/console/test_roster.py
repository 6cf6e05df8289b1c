"""The preview of a roster, in which a list is put right."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button, confirm
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.playing import CHECKERS

pytestmark = pytest.mark.still


async def test_the_encoding_is_offered_when_letters_are_wrong_and_used_for_the_import(
    node, connect, visit
):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS})
    page = await visit(node, f"/admin#{node.key}", LAPTOP)
    await page.get_by_role("link", name=watch.view["name"]).click()
    await button(page, "Add people").click()
    choice = page.get_by_label("How this file was saved")
    names = page.locator(".preview td strong")

    async def upload(data):
        file = {"name": "lista.csv", "mimeType": "text/csv", "buffer": data}
        await page.locator("dialog [type=file]").set_input_files(file)

    await upload("Łucja Żółć".encode())
    await expect(names).to_have_text(["Łucja Żółć"])
    await expect(page.get_by_text("Do the letters look wrong?")).to_be_visible()
    await expect(choice).to_be_hidden()

    await upload("Iga Bąk\nOla Nowak".encode("cp1250"))
    await expect(page.get_by_role("alert")).to_contain_text("Iga Bšk")
    await expect(button(page, "Add to the list")).to_be_disabled()
    await accessible(page)
    await choice.select_option(label="Polish Windows, Excel (1250)")
    await expect(names).to_have_text(["Iga Bąk", "Ola Nowak"])
    await confirm(page, "Add 2 to the list")
    await watch.until(lambda view: view["entries"])
    assert [entry["name"] for entry in watch.view["entries"]] == ["Iga Bąk", "Ola Nowak"]


LIST = """Turniej 2026
Uczeń;Sala;Data urodzenia;E-mail
Nowak Ola;1a;04.03.2019;o@example.org
Bąk Jan;4a;31.02.2016;j@example.org
Jeż Ewa;4a;;e@example.org
Lis Piotr;4a;;p@example.org
Kos Iga;2b;;i@example.org
Mak Ada;8a;;a@example.org
;5b;;x@example.org
Średnia;;;
"""


async def test_a_list_is_put_right_in_the_preview_and_then_updated(node, connect, visit):
    cups = [{"rules": CHECKERS, "name": name} for name in ("klasy 1–3", "klasy 4–6")]
    organiser, watch, _ = await playing.tournament(connect, node, 0, *cups)
    page = await visit(node, f"/admin#{node.key}", LAPTOP)
    await page.get_by_role("link", name=watch.view["name"]).click()
    counts = page.get_by_role("list", name="People of this list in each cup").locator("b")

    async def desk():
        people = (await organiser.ask(watch.stream, "desk"))["people"]
        return [(person["name"], person["group"], person["cups"]) for person in people]

    await button(page, "Add people").click()
    await page.get_by_label("Paste a list").fill(LIST)
    await expect(page.get_by_role("alert")).to_contain_text("Rows to mend or leave out: 2")
    await expect(page.get_by_text("Skipped rows (2): “Turniej 2026”, “Średnia”")).to_be_visible()
    await expect(page.get_by_text("(only the year). Not stored: Sala, E-mail.")).to_be_visible()
    await expect(page.get_by_label("Order of names (a guess)")).to_be_visible()
    await expect(button(page, "Add to the list")).to_be_disabled()
    await accessible(page)

    await page.get_by_role("combobox", name="Sala").select_option(label="Class")
    await expect(counts).to_have_text(["3", "2"])
    await expect(page.get_by_text("those who fit no category (1)")).to_be_visible()
    await button(page.get_by_role("alert"), "Edit").first.click()
    await page.get_by_role("textbox", name="Data urodzenia").fill("28.02.2016")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Rows to mend or leave out: 1")
    await button(page.get_by_role("alert"), "Leave out").click()
    await button(page, "Edit: Ada Mak").click()
    await page.get_by_role("group", name="Cups").get_by_role("combobox").select_option("klasy 4–6")
    await button(page, "Save the row").click()
    await expect(counts).to_have_text(["2", "4"])
    await confirm(page, "Add 6 to the list")
    first = await desk()
    assert first[:2] == [("Ola Nowak", "1a", [0]), ("Jan Bąk", "4a", [1])]
    assert first[-1] == ("Ada Mak", "8a", [1])

    await button(page, "People").click()
    await button(page, "Add people").click()
    await page.get_by_label("Paste a list").fill(
        "Ola Nowak 1a\nJan Bąk 4a\nEwa Jeż 4a\nIga Kos 5b\nAda Mak 8a\nAdam Wilk 3a\nZorro"
    )
    await expect(page.get_by_text("Class: 2b → 5b")).to_be_visible()
    await expect(
        page.get_by_text("Is Iga Kos (5b) the same person as Iga Kos (2b)")
    ).to_be_visible()
    async with page.expect_response("**/roster?*"):  # or the cut below might catch this request
        await button(page, "The same person").click()
    await expect(page.get_by_text("Is “Zorro” one person?")).to_be_visible()
    await page.route("**/roster?*", lambda route: route.abort())
    await button(page, "Leave out: Zorro").click()
    await expect(button(page, "Try again")).to_be_visible()
    await page.unroute("**/roster?*")
    await button(page, "Try again").click()
    await page.get_by_label("Remove Piotr Lis (4a)").check()
    await expect(button(page, "Add 1, change 1, remove 1")).to_be_enabled()
    await (await connect(node)).send(watch.stream, "enter", name="Adam Wilk", cups=[0])
    await button(page, "Add 1, change 1, remove 1").click()
    await expect(page.get_by_role("alert").filter(has_text="what is left to save")).to_be_visible()
    await confirm(page, "Change 2, remove 1")
    assert await desk() == [*first[:3], ("Iga Kos", "5b", [1]), first[-1], ("Adam Wilk", "3a", [0])]
