"""Downloading and restoring backups in the console, and what a phone then shows."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, at_decision, button, tap_move
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.link import Link
from tests.playing import CHECKERS

pytestmark = pytest.mark.still


async def test_a_file_is_restored_and_taken_back_and_a_sleeping_phone_forgets_its_move(
    node, connect, visit, tmp_path
):
    white, (black, room) = await playing.friendly(connect, node)
    desk = await visit(node, f"/admin#{node.key}", LAPTOP)
    await desk.get_by_text("Backups and server").click()
    await button(desk, "Backups").click()
    async with desk.expect_download() as saving:
        await button(desk, "Download a fresh backup").click()
    await (await saving.value).save_as(tmp_path / "saved.sqlite3")

    await white[0].play(white[1], {"type": "move_piece", "move": "a3-b4"})
    organiser = await connect(node, organiser=True)
    await organiser.send(None, "create_tournament", name="Po kopii", cups=[{"rules": CHECKERS}])
    link = Link()

    async def before(page):
        await as_device(black)(page)
        await link.attach(page)

    phone = await visit(node, f"/r/{room.stream}", before=before)
    await at_decision(phone, white[1].view["turn"]["decision"])
    await link.drop()
    await tap_move(phone, "b6-a5")

    picker = desk.get_by_label("Restore from a file")
    await picker.set_input_files({"name": "a.sqlite3", "mimeType": "", "buffer": b""})
    await expect(desk.get_by_text("That is not a whole backup")).to_be_visible()
    await picker.set_input_files(tmp_path / "saved.sqlite3")
    question = desk.get_by_role("dialog", name="Restore the backup from the file?")
    await expect(question).to_contain_text("Po kopiiThis whole tournament is removed")
    await accessible(desk)
    await button(question, "Restore").click()
    await expect(button(desk, "Take the restore back")).to_be_visible()
    await expect(desk.get_by_text("Po kopii")).to_have_count(0)

    await white[1].until(lambda view: not view["history"])
    await white[0].play(white[1], {"type": "move_piece", "move": "g3-h4"})
    link.mend()
    await expect(phone.get_by_text("The organiser has restored the games")).to_be_visible()
    await tap_move(phone, "h6-g5")
    await room.until(lambda view: len(view["history"]) == 2)
    assert [each["play"]["move"] for each in room.view["history"]] == ["g3-h4", "h6-g5"]

    await button(desk, "Take the restore back").click()
    await expect(desk.get_by_role("dialog")).to_contain_text("This tournament comes back")
    await button(desk.get_by_role("dialog"), "Restore").click()
    await expect(desk.get_by_role("link", name="Po kopii")).to_be_visible()
