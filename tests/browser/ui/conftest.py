import pytest
from msgspec import msgpack

from engine.checkers.notation import ALGEBRAIC
from engine.checkers.variants import Variant
from tests.browser.support.actions import as_device
from tests.browser.support.hands import Hand

NOTE_FRAMES = """{
  window.framesSent = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    framesSent.push([...frame]);
    if (window.held) held.push(send.bind(this, frame.slice()));
    else send.call(this, frame);
  };
}"""
STAY = "localStorage['plansza.escorted'] = 'false'"
"""No match opens by itself, so that a slow machine and a quick one need the same taps."""


class Phone(Hand):
    """A page in a hand, which notes what the page sends."""

    async def lag(self):
        """Holds back what the page sends, as bad Wi-Fi does."""
        await self.page.evaluate("held = []")

    async def catch_up(self):
        await self.page.evaluate("held.forEach((send) => send()); held = null")

    async def sent(self):
        """Each command so far, as its action, its move's type or its own type."""
        messages = [msgpack.decode(bytes(each)) for each in await self.page.evaluate("framesSent")]
        commands = {m["id"]: m["command"] for m in messages if m["type"] == "do"}.values()
        return [each.get("action") or each.get("move", each)["type"] for each in commands]


@pytest.fixture
def pick_up(node, visit):
    """Opens a path on a `Phone`, as the device of `client` if one is given."""

    async def pick_up(path, client=None, pointer="touch", clumsy=None, **options):
        phone = Phone(pointer, clumsy)

        async def prepare(page):
            await phone.attach(page)
            if client:
                await as_device(client)(page)
            await page.add_init_script(f"{STAY}; {NOTE_FRAMES}")

        await visit(node, path, before=prepare, **{"unhurried": False, **options})
        return phone

    return pick_up


@pytest.fixture
def two_jumps_win(monkeypatch):
    """Checkers opens three moves from its end: a1-b2, d4-c3, b2:d4:f6."""
    monkeypatch.setattr(Variant, "opening", lambda _: ALGEBRAIC.read_fen("W:Wa1:Bd4,e5"))
