"""What reaches a player in a room: a screen reader's speech, and a link that can drop."""

from playwright.async_api import expect

_READER = """
window.spoken = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const region = target.closest?.("main :is([role=status], [aria-live=polite])");
    for (const node of region ? addedNodes : []) {
      const words = (node.querySelector?.("p") ?? node).textContent.replace(/\\s+/g, " ").trim();
      if (words) spoken.push(words);
    }
  }
}).observe(document, { childList: true, subtree: true });
"""
# Said after a wait, so only on a slow machine or a dead link.
_STILL_SENDING = ("The move is still on its way.", "Ruch jest jeszcze w drodze.")


async def screen_reader(page):
    """For `visit(before=…)`: notes all that is added to the page's live regions."""
    await page.add_init_script(_READER)


async def heard(page, last):
    """All that was said since the last call, once those words have been."""
    await page.wait_for_function("(last) => spoken.some((each) => each.includes(last))", arg=last)
    return [each for each in await page.evaluate("spoken.splice(0)") if each not in _STILL_SENDING]


class Link:
    """Stands between a page and the server."""

    def __init__(self):
        self.up = True

    async def attach(self, page):
        self.page = page
        await page.route_web_socket("**/ws", self._route)

    async def _route(self, socket):
        if not self.up:
            await socket.close()
            return
        self.socket, server = socket, socket.connect_to_server()
        socket.on_message(lambda frame: self.up and server.send(frame))

    def stall(self):
        """What the page sends from now on is lost, and it does not know."""
        self.up = False

    async def drop(self):
        self.up = False
        await self.socket.close()
        await expect(self.page.locator(".connection.offline")).to_be_visible()

    def mend(self):
        self.up = True
