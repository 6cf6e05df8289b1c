"""What children do at a shared device: a numbered table, or a friendly game around one screen."""

from playwright.async_api import expect

from tests.browser.support.actions import at_decision, button, confirm, tap_move
from tests.browser.support.devices import TABLET


async def invite_devices(judge, stream, games=("checkers",)):
    """The code that makes a device a table. With no games it is a spare."""
    await judge.send(stream, "invite_devices", games=games)
    return (await judge.ask(stream, "desk"))["device_invitation"]["code"]


async def join_table(visit, server, link, device=TABLET, **options):
    """Opens `/table/ID#CODE` on a new device, and waits until that has its number."""
    page = await visit(server, link, device, **options)
    return SharedScreen(page, await table_number(page))


async def table_number(page):
    heading = page.locator("h1", has_text="Table ")
    return int((await heading.text_content()).split()[-1])


class SharedScreen:
    def __init__(self, page, number=None):
        self.page, self.number = page, number

    def edge(self, name):
        """That player's own side of the screen."""
        return self.page.locator(".screen-edge", has=self.page.get_by_text(name, exact=True))

    async def called(self):
        """Waits for a pair to be called, and returns their names, the near one first."""
        names = self.page.locator(".ready-buttons strong")
        await expect(names.first).to_be_visible()
        return await names.all_text_contents()

    async def tap_name(self, name):
        names = self.page.locator(".ready-buttons")
        await names.get_by_text(name, exact=True).click()

    async def sit_down(self):
        """Everybody who is called presses their name. Returns the names once the game is on."""
        names = await self.called()
        for name in names:
            await self.tap_name(name)
        await expect(self.page.locator(".shared-room.playing")).to_be_visible()
        return names

    async def on_turn(self):
        return await self.page.locator(".seat.on-turn strong").text_content()

    async def move(self, move):
        """Makes a checkers move such as "c3-d4", and waits until it has counted."""
        decision = int(await self.page.locator(".shared-room").get_attribute("data-decision"))
        await tap_move(self.page, move)
        await at_decision(self.page, decision + 1)

    async def resign(self, name):
        await button(self.edge(name), "Resign").click()
        await expect(self.page.get_by_role("dialog")).to_contain_text(f"{name}, do you resign?")
        await confirm(self.page, "Resign")

    async def carry_on(self):
        await button(self.page, "Carry on").click()
        await expect(button(self.page, "Carry on")).to_be_hidden()

    async def next(self):
        """Leaves a result or a notice at once. Left alone, a table does so after ten seconds."""
        await button(self.page, "Next").first.click()
