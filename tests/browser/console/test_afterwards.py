"""The logo from a phone's photo, table numbers, the results page, and the next tournament."""

import struct
from base64 import b64decode

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.print.test_print import UPRIGHT, printed
from tests.browser.support.actions import button
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP, OLD_PROJECTOR, PHONE
from tests.browser.support.legibility import faults
from tests.browser.support.tournaments import JENGA, draw, field, play_out
from tests.server.wire import http

pytestmark = pytest.mark.still

NOISE = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 750 });
  const pixels = new ImageData(1000, 750);
  for (let n = 0, x = 1; n < pixels.data.length; n++)
    pixels.data[n] = n % 4 === 3 ? 255 : ((x = (x * 48271) % 2147483647) & 255);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
HELD_UPRIGHT = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06" + bytes(
    6
)
"""A JPEG's note that the picture is to be turned by a quarter."""
CREST = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" onload="fetch('/ran')">
<script>fetch("/ran")</script><circle cx="10" cy="5" r="5" fill="navy"/></svg>"""


async def test_a_logo_the_results_page_and_the_next_tournament(node, visit, connect):
    checkers = {"rules": playing.CHECKERS, "venue": "table"}
    organiser, watch = await field(connect, node, 4, checkers, JENGA)
    await draw(organiser, watch, call=True)
    await play_out(organiser, watch)
    page = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    await page.get_by_text("Settings", exact=True).click()

    async def pick(kind, data):
        file = {"name": "logo", "mimeType": kind, "buffer": data}
        await page.locator(".logo-setting input").set_input_files(file)

    async def uploaded(kind, data):
        before = watch.view["logo"]
        await pick(kind, data)
        await watch.until(lambda view: view["logo"] != before)
        _, logo = await http(node, f"/api/tournaments/{watch.stream}/logo")
        return struct.unpack_from(">II", logo, 16)

    await pick("image/png", b"%PDF-1.4")
    await expect(page.locator(".toasts")).to_contain_text("cannot open that file as a picture")
    photo = b64decode(await page.evaluate(NOISE))
    assert len(photo) > 300 * 1024
    width, height = await uploaded("image/jpeg", photo[:2] + HELD_UPRIGHT + photo[2:])
    assert 200 < width < height < 900
    assert await uploaded("image/svg+xml", CREST) == (900, 450)
    assert not [url for url in asked if url.endswith("/ran")]

    await page.get_by_label("No two games share a table number").click()
    await expect(page.get_by_text("Checkers: 1–4. Jenga: 5–8.")).to_be_visible()
    referee = await visit(node, f"/admin#{node.key}", PHONE)
    await expect(button(referee, "Create the tournament")).to_be_visible()
    await referee.goto(f"/referee/{watch.stream}")
    tables = [f"Table {number}" for number in range(5, 9)]
    await expect(referee.locator(".referee .row > button")).to_have_text(tables)

    await page.get_by_text("People", exact=True).click()
    await button(page, "Edit: =1+1").click()
    await page.get_by_label("Tied to one table").select_option("Table 6 (Jenga)")
    await page.keyboard.press("Escape")
    await expect(page.get_by_text("table 6")).to_be_visible()
    await draw(organiser, watch, 1, call=True)
    await button(referee, "Table 6").click()
    await expect(referee.locator(".referee")).to_contain_text("=1+1")
    await page.get_by_text("Settings", exact=True).click()

    # The first answer is lost, so the organiser presses again.
    async def lose_the_answer(route):
        path = route.request.url.split("/", 3)[3]
        await http(node, f"/{path}", route.request.post_data_buffer)
        await route.abort()

    await page.route("**/again", lose_the_answer, times=1)
    await button(page, "Hold it again").click()
    await page.get_by_label("The new tournament's name").fill("Za rok")
    await page.get_by_label("Copy the people too (4)").check()
    await button(page, "Create").click()
    await expect(page.locator("dialog .toasts")).to_contain_text("cannot be reached")
    await button(page, "Create").click()
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Za rok")
    listed = (await organiser.watch("console")).view["unlisted"]
    assert sorted((each["name"], each["entries"]) for each in listed) == [
        ("Turniej", 4),
        ("Za rok", 4),
    ]

    logos = page.locator(".school-logo")
    await page.goto(f"/print/{watch.stream}/diplomas")
    await expect(logos.last).to_have_js_property("naturalWidth", 900)
    assert (await logos.count(), await printed(page)) == (4, [UPRIGHT] * 4)
    await page.set_viewport_size(OLD_PROJECTOR["viewport"])
    await page.goto(f"/hall/{watch.stream}")
    await expect(logos).to_have_js_property("naturalWidth", 900)
    assert await faults(page) == []

    await page.goto(f"/admin/{watch.stream}")
    await page.get_by_text("Papers", exact=True).click()
    await page.get_by_label("Full names").check()
    async with page.expect_download() as saving:
        await button(page, "Download the results page").click()
    html = (await (await saving.value).path()).read_text()
    await referee.route("**/school.html", lambda r: r.fulfill(body=html, content_type="text/html"))
    await referee.goto("/school.html")
    await expect(referee.locator("img")).to_have_js_property("naturalWidth", 900)
    await expect(referee.locator("tbody tr")).to_have_count(4)
    await expect(referee.get_by_role("rowheader", name="<b>Ola</b>")).to_be_visible()
    assert await referee.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await accessible(referee)
