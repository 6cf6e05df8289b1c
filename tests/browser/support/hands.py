"""Real pointer input with its own timestamps, so that a busy machine cannot stretch a double tap.

Open the page with `visit(unhurried=False)`, or the page dates every press an hour apart.
"""

import asyncio
import time
from random import Random
from typing import NamedTuple

from playwright.async_api import expect

CONTACT_SECONDS = 0.03
CATCH_MISSES = """
for (const type of ["pointerdown", "pointerup", "mousedown", "click"])
  addEventListener(type, (event) => {
    if (type === "pointerdown") {
      window.missed = window.aimedAt && !aimedAt.contains(event.target);
      window.aimedAt = null;
    }
    if (!window.missed || !event.isTrusted) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }, true);
"""
"""Keeps from the page a tap whose target moved after `AIM`, so that the hand can aim again."""
HANDLED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
"""Chromium accepts a touch before the page has seen it, and hands it over by the next frame."""
AIM = """(target, watched) => {
  if (!target.checkVisibility() || target.matches(":disabled, [aria-disabled=true]")) return null;
  if (watched) window.aimedAt = target;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Tap(NamedTuple):
    point: list[float]
    at: float
    """When the finger came down, in Unix seconds."""


class Hand:
    """Works one page by "touch", "mouse" or "pen". With a `clumsy` seed it doubles every tap."""

    def __init__(self, pointer="touch", clumsy=None):
        self.pointer = pointer
        self.random = None if clumsy is None else Random(clumsy)
        self.skipped = 0

    async def attach(self, page):
        """For `visit(before=…)`."""
        self.page = page
        self.session = await page.context.new_cdp_session(page)
        await page.add_init_script(CATCH_MISSES)

    async def tap(self, target):
        """A deliberate tap, dated long after whatever came before it."""
        async with asyncio.timeout(60):
            while True:
                self.skipped += 3600
                point = await self.aim(target, watched=True)
                tap = await self.tap_at(point, time.time() + self.skipped)
                if not await self.page.evaluate("window.missed"):
                    break
        if self.random:
            gap = self.random.uniform(0.08, 0.4)
            await asyncio.sleep(max(0, tap.at - self.skipped + gap - time.time()))
            await self.again(tap, gap)
        return tap

    async def again(self, tap, gap=0.2):
        """Taps the same spot, dated `gap` seconds after that tap however long ago it was."""
        return await self.tap_at(tap.point, tap.at + gap)

    async def aim(self, target, watched=False):
        """The target's centre, once it can be pressed."""
        while not (point := await target.evaluate(AIM, watched)):
            await expect(target).to_be_visible()
            await expect(target).to_be_enabled()
        return point

    async def tap_at(self, point, at):
        await self.send("down", point, at)
        await self.send("up", point, at + CONTACT_SECONDS)
        return Tap(point, at)

    async def send(self, phase, point, at):
        """One event: "down", "move" or "up"."""
        x, y = point
        if self.pointer == "touch":
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            method, event = "Touch", {"touchPoints": [] if phase == "up" else [{"x": x, "y": y}]}
        else:
            kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[phase]
            buttons = {"button": "left", "buttons": int(phase != "up"), "clickCount": 1}
            method, event = "Mouse", {"x": x, "y": y, "pointerType": self.pointer, **buttons}
        await self.session.send(
            f"Input.dispatch{method}Event", {"type": kind, "timestamp": at, **event}
        )
        if phase == "up":
            await self.page.evaluate(HANDLED)
