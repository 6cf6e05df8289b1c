"""What a person does on a page."""

import re

from playwright.async_api import Error, expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def confirm(page, name):
    """Presses that button in the topmost dialog, and waits for the dialog to close."""
    await button(page.locator("dialog .foot").last, name).click()
    await expect(page.locator("dialog .foot")).to_have_count(0)


async def rule(page, name):
    await button(page, name).click()
    await confirm(page, name)


def square(page, name):
    return page.locator(f"[data-square='{name}']")


async def tap_move(page, move):
    for name in re.split("[-:x]", move):
        await square(page, name).click()


async def tab_to(page, selector):
    for _ in range(30):
        if await page.evaluate("(it) => document.activeElement.matches(it)", selector):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {selector}")


async def key_move(page, move):
    """Types each square's name, and presses Enter on it."""
    await tab_to(page, "[data-square]")
    await page.keyboard.type(re.sub("[-:x]|$", "\n", move))


async def at_decision(page, decision):
    await expect(page.locator(".room, .shared-room")).to_have_attribute(
        "data-decision", str(decision)
    )


async def resign(page):
    await rule(page, "Resign")


async def invite(visit, server, game, set_rules=None, before=None, check=None):
    """Ala invites Bartek by link, and both sit before "ready". `check` gets Ala's page first."""
    host = await visit(server, before=before)
    await host.locator(f"a[href='/play/{game}']").click()
    await host.get_by_label("Your name").fill("Ala")
    if set_rules:
        await host.get_by_text("Change the rules").click()
        await set_rules(host)
    await host.get_by_role("button", name="Play a friend").click()
    link = await host.get_by_role("textbox", name="Link").input_value()
    if check:
        await check(host)
    guest = await visit(server, link, before=before)
    await guest.get_by_label("Your name").fill("Bartek")
    await button(guest, "Join the game").click()
    return host, guest


async def get_ready(*pages):
    """Returns the pages with the first mover's first."""
    for page in pages:
        await button(page, "I'm ready").click()
    for page in pages:
        await expect(page.locator(".room.playing")).to_be_visible()
    return pages if await pages[0].locator(".seat.near.on-turn").count() else pages[::-1]


async def stop_clock(page):
    """Pauses the page's clock a second from now, and tries again if that moment has passed.

    Playwright can pause only in the future, and a longer jump would look like a dead socket.
    """
    while True:
        try:
            return await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 1)
        except Error as error:
            if "past" not in error.message:
                raise


def room_of(page):
    return page.url.rsplit("/", 1)[1]


def as_device(client):
    """For `visit(before=…)`: the page is the same device as that client."""
    return lambda page: page.add_init_script(
        f"localStorage['plansza.token'] = '\"{client.token}\"'"
    )


def as_organiser(server):
    """For `visit(before=…)`: the device has opened the organiser's link before."""
    return lambda page: page.add_init_script(f"localStorage['plansza.key'] = '\"{server.key}\"'")


async def sit_down(visit, server, room, client, before, **options):
    """Opens the room on a page that is that client's device, and waits for the board."""

    async def prepare(page):
        await as_device(client)(page)
        await before(page)

    page = await visit(server, f"/r/{room.stream}", before=prepare, **options)
    await expect(page.locator(".board")).to_be_visible()
    return page


async def show_cup(page, name):
    await page.locator(".tabs").get_by_role("button", name=name).click()


async def at_step(page, step):
    await expect(page.locator(".replay")).to_have_attribute("data-step", str(step))
