"""A browser's window, worked by the X pointer, so that zoom is crossed as a hand crosses it."""

import asyncio
import math
import subprocess
import time

from tests.paths import ROOT

RESULTS = ROOT / "dist/browsers"
PHONE, LAPTOP = (400, 820), (1200, 800)
PATIENCE = 60
SLIP = 0.6
"""The client drops a press that comes sooner after the last, or after its control has moved."""

WATCH_FAULTS = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
CENTRE = """(selector, text) => {
  const found = [...document.querySelectorAll(selector)]
    .find((each) => each.textContent.includes(text) && each.getClientRects().length);
  if (!found) return null;
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [, y] = centre(found.getBoundingClientRect());
  if (y < 0 || y > innerHeight) found.scrollIntoView({ block: "center" });
  return centre(found.getBoundingClientRect());
}"""
SHRUNK_FOR_NOTHING = """() => [...document.querySelectorAll(".fit > span")].filter((line) => {
  const size = line.style.fontSize, text = document.createRange();
  if (!(parseFloat(size) < 0.9)) return false;
  text.selectNodeContents(line);
  line.style.fontSize = "1em";
  const box = line.parentNode.getBoundingClientRect();
  const fits = text.getBoundingClientRect().width < line.getBoundingClientRect().width - 1
    && line.getBoundingClientRect().height < box.height - 1;
  line.style.fontSize = size;
  return fits;
}).map((line) => line.textContent)"""


async def eventually(check, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := await asyncio.to_thread(check)):
        assert time.monotonic() < deadline, f"it never came: {what}"
        await asyncio.sleep(0.1)
    return value


class Window:
    def __init__(self, engine, zoomed):
        self.engine, self.driver, self.desktop = engine, engine.driver, engine.desktop
        self.zoom = engine.zoomed if zoomed else 1
        self.folder = RESULTS / f"{engine.name}-{round(100 * self.zoom)}"
        self.folder.mkdir(parents=True, exist_ok=True)
        self._last_tap = (0, 0), 0

    def _run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    async def run(self, function, *arguments):
        return await asyncio.to_thread(self._run, function, *arguments)

    async def until(self, function, *arguments):
        return await eventually(lambda: self._run(function, *arguments), arguments or function)

    async def find(self, selector, text=""):
        """Waits for the element, and returns its centre."""
        return await self.until(CENTRE, selector, text)

    async def _xdotool(self, *arguments):
        await asyncio.to_thread(self.desktop.xdotool, *arguments)

    async def open(self, server, path, size=LAPTOP):
        """The window grows with the zoom, so that the page has the same room."""
        assert await self.faults() == []
        wanted = [round(side * self.zoom) for side in size]
        box = await asyncio.to_thread(self.driver.set_window_rect, 0, 0, *wanted)
        address = server.local_address.replace("127.0.0.1", self.engine.host)
        await asyncio.to_thread(self.driver.get, address + path)
        await self.run(WATCH_FAULTS)
        is_zoomed = "(width, zoom) => Math.abs(width / innerWidth - zoom) < 0.02"
        if self.zoom > 1 and await self.run(is_zoomed, box["width"], 1):
            await asyncio.to_thread(self.engine.zoom_in)
        await self.until(is_zoomed, box["width"], self.zoom)
        self._top = box["height"] - await self.run("() => innerHeight") * self.zoom

    async def faults(self):
        return await self.run("() => window.faults?.splice(0) ?? []")

    def _move(self, point):
        return "mousemove", round(point[0] * self.zoom), round(self._top + point[1] * self.zoom)

    async def _avoid_a_slip(self, point):
        spot, at = self._last_tap
        if math.dist(spot, point) < 35:
            await asyncio.sleep(at + SLIP - time.monotonic())

    async def tap(self, point):
        await self._avoid_a_slip(point)
        await self._xdotool(*self._move(point), "click", 1)
        self._last_tap = point, time.monotonic()

    async def drag(self, start, end, seconds=0.3):
        await self._avoid_a_slip(start)
        await self._xdotool(*self._move(start), "mousedown", 1)
        for step in range(1, 7):
            await asyncio.sleep(seconds / 6)
            point = [a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)]
            await self._xdotool(*self._move(point))
        await self._xdotool("mouseup", 1)
        self._last_tap = end, time.monotonic()

    async def press(self, text, selector="button"):
        await self.find(selector, text)
        await asyncio.sleep(SLIP)
        await self.tap(await self.find(selector, text))

    async def type(self, text):
        await asyncio.to_thread(lambda: self.driver.switch_to.active_element.send_keys(text))

    async def screenshot(self, name):
        """Keeps a picture to look at, of a page that fits its window and shrinks no name idly."""
        await asyncio.to_thread(self.driver.save_screenshot, str(self.folder / f"{name}.png"))
        assert await self.run("() => document.documentElement.scrollWidth - innerWidth") <= 1
        assert await self.run(SHRUNK_FOR_NOTHING) == []

    async def print(self, name):
        pdf = self.engine.pdf
        pdf.unlink(missing_ok=True)
        await asyncio.to_thread(self.engine.print)
        read = ["pdfinfo", pdf]
        await eventually(lambda: not subprocess.run(read, capture_output=True).returncode, pdf)
        kept = self.folder / f"{name}.pdf"
        kept.write_bytes(pdf.read_bytes())
        return kept
