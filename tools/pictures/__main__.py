"""`make pictures`. Text is set in Chromium's system font."""

import asyncio
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path

from playwright.async_api import Browser, Page

from harness.browser import UNHURRIED, chromium
from harness.server import ServerProcess
from plansza import Client
from server.games.extras import Json
from tools.pictures.frames import compose
from tools.pictures.staging import Seat, Stage, play

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
SHOWN_ADDRESS = "http://192.168.0.10:8000"
"""Only printed on the screens: the server listens on loopback."""
SETTLE_SECONDS = 3
LAPTOP_WIDTH = 1100
PHONE, PROJECTOR, LAPTOP = (390, 724), (1280, 720), (1200, 820)
LOCALES = {"pl": "pl-PL", "en": "en-GB"}

MOMENTS: dict[str, Callable[[Json], bool]] = {
    "checkers": lambda room: len(room["history"]) >= 8 and not room["position"]["must_capture"],
    "chinczyk": lambda room: (
        len({option["to"] for option in room["position"]["options"]}) == 2
        and all(max(pawns) > 6 for pawns in room["position"]["pawns"])
    ),
    "jenga": lambda room: room["position"]["turns"] >= 7,
}


async def open_page(
    browser: Browser, size: tuple[int, int], token: str = "", language: str = "en"
) -> Page:
    page = await browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=1.5,
        has_touch=size == PHONE,
        is_mobile=size == PHONE,
        locale=LOCALES[language],
        reduced_motion="reduce",
    )
    await page.add_init_script(UNHURRIED)
    if token:
        await page.add_init_script(f"""localStorage['plansza.token'] = '"{token}"'""")
    return page


async def shoot(page: Page, ready: str) -> bytes:
    await page.locator(ready).first.wait_for()
    await asyncio.sleep(SETTLE_SECONDS)
    screenshot = await page.screenshot()
    await page.close()
    return screenshot


async def phone(browser: Browser, server: ServerProcess, seat: Seat) -> bytes:
    page = await open_page(browser, PHONE, seat.client.token)
    await page.goto(f"{server.local_address}/r/{seat.room.stream}")
    return await shoot(page, ".board > svg, .board canvas")


async def hall(browser: Browser, server: ServerProcess, stage: Stage) -> bytes:
    page = await open_page(browser, PROJECTOR)
    await page.goto(f"{server.local_address}/hall/{stage.watch.stream}")
    await page.locator(".hall-controls:not(.pointer-active)").wait_for()
    while not await page.locator("h1", has_text="Chińczyk · Live").count():
        await page.keyboard.press("ArrowRight")
    return await shoot(page, ".hall-odds")


async def console(browser: Browser, server: ServerProcess, stage: Stage) -> bytes:
    page = await open_page(browser, LAPTOP)
    await page.goto(f"{server.local_address}/admin/{stage.watch.stream}#{server.key}")
    return await shoot(page, "[data-match]")


async def first_screen(browser: Browser, server: ServerProcess, language: str) -> bytes:
    """The console as a newcomer finds it, with no tournament yet."""
    page = await open_page(browser, LAPTOP, language=language)
    await page.goto(f"{server.local_address}/admin#{server.key}")
    return await compose(browser, "laptop", [await shoot(page, ".who-plays")], LAPTOP_WIDTH)


async def take() -> dict[str, bytes]:
    async with AsyncExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = ServerProcess(data, "--public-url", SHOWN_ADDRESS, quiet=True)
        await stack.enter_async_context(server)
        browser = await stack.enter_async_context(chromium())

        async def connect(key: str | None = None) -> Client:
            return await stack.enter_async_context(Client(server.local_address, key=key))

        pictures = {
            f"console.{each}": await first_screen(browser, server, each) for each in LOCALES
        }
        stage = await Stage.set(await connect(server.key), connect)
        await stage.decide("checkers", 3)
        phones, screens = [], []
        for game, moment in MOMENTS.items():
            phones.append(await phone(browser, server, await play(await stage.start(game), moment)))
            # The hall is taken now, before the turn runs out and the server rolls.
            if game == "chinczyk":
                screens.append(await hall(browser, server, stage))
        screens.append(await console(browser, server, stage))
        for kind, shots in {"phones": phones, "screens": screens}.items():
            pictures[kind] = await compose(browser, kind, shots)
        return pictures


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, picture in asyncio.run(take()).items():
        (FOLDER / f"{name}.webp").write_bytes(picture)
        print(f"docs/pictures/{name}.webp: {len(picture) // 1000} KB")
