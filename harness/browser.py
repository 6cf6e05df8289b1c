"""Chromium under Playwright, able to reach only this machine."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, async_playwright

from harness.nodejs import NODE
from harness.process import LOOPBACK
from harness.programs import CHROMIUM

HOST = "plansza.test"
"""A name for loopback. Like a school's 192.168 address, it is not a secure context."""
_HOST_RULES = (
    f"MAP {HOST} {LOOPBACK}, MAP localhost {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
)

UNHURRIED = """{
  const trueTime = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let skipped = 0;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, (event) => event.isTrusted && (skipped += 3600000), true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() { return trueTime.call(this) + skipped; },
  });
}"""
"""An init script that dates each press an hour after the last. A script presses sooner than a
person could, and the client would drop that as a slip. Within a press the times stay true, even
under Playwright's clock, which would stamp an event only when it is read."""


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    # The Node that comes with Playwright needs libatomic, which a fresh Debian lacks.
    os.environ.setdefault("PLAYWRIGHT_NODEJS_PATH", str(NODE))
    flags = [f"--host-resolver-rules={_HOST_RULES}", "--no-proxy-server"]
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM.find(), args=flags) as browser,
    ):
        yield browser
