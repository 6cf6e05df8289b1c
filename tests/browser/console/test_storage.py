"""Damage and a full Redis, as the organiser meets them."""

import pytest
from playwright.async_api import expect

from harness.redis_server import RedisServer
from server.node import running
from tests.browser.support.actions import button, confirm
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.playing import half_played
from tests.server.store.flips import rot

pytestmark = pytest.mark.still


async def delete(page):
    await button(page, "Delete the tournament").click()
    await page.get_by_label("Type “delete” to confirm").fill("delete")
    await confirm(page, "Delete the tournament")
    await page.wait_for_url("**/admin")


async def test_a_damaged_tournament_is_named_saved_deleted_and_imported(
    node, connect, visit, tmp_path
):
    _, watch, _ = await half_played(connect, node)
    await rot(node, tmp_path / "data", watch.stream, watch.seq)
    page = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await expect(
        page.get_by_text("The data of the tournament “Turniej” is damaged.")
    ).to_be_visible()
    await expect(page.get_by_text(f"{watch.stream}, event {watch.seq}")).to_be_visible()
    await accessible(page)
    async with page.expect_download() as saving:
        await button(page, "Save what is left").click()
    await expect(page.get_by_text("The file is incomplete")).to_be_visible()
    await delete(page)
    await expect(
        page.get_by_text("is damaged.", exact=False).filter(has_text="Turniej")
    ).to_be_hidden()
    await page.locator("input[type=file][accept='.json']").set_input_files(
        await (await saving.value).path()
    )
    await expect(page.get_by_text("That file was incomplete")).to_be_visible()
    await expect(page.get_by_role("heading", name="Turniej", exact=True)).to_be_visible()


async def test_the_console_tells_of_a_full_redis_and_deletes_from_it(connect, visit, tmp_path):
    async with (
        RedisServer(tmp_path) as redis,
        running("127.0.0.1", 0, tmp_path, redis=redis.url) as node,
    ):
        _, watch, _ = await half_played(connect, node)
        await redis.command("CONFIG SET", "maxmemory", 1)
        page = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
        await expect(page.get_by_text("The server's memory (Redis) is full.")).to_be_visible()
        await expect(page.get_by_text("The server cannot save right now.")).to_be_visible()
        await button(page, "Settings").click()
        await delete(page)
        await expect(page.get_by_role("link", name="Turniej")).to_be_hidden()
