"""A page's connection to the server, which a test can stall, drop and mend."""

from playwright.async_api import expect


class Link:
    """Relays a page's WebSocket, once `attach` has been given to `visit(before=…)`."""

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
        """What the page sends from now on is lost, though its socket stays open."""
        self.up = False

    async def drop(self):
        self.up = False
        await self.socket.close()
        await expect(self.page.locator(".connection.offline")).to_be_visible()

    def mend(self):
        self.up = True
