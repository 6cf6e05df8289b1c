"""The roster's preview, when the letters of a file come out wrong."""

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
