"""What a person sees on Wine's screen, and their mouse."""

import asyncio
import json
import subprocess
from typing import NamedTuple

from PIL import ImageGrab

from tests.windows.wine import INSIDE, windows_path

PATIENCE_SECONDS = 60
DIALOG, TK = "#32770", "TkTopLevel"


async def until(find):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (found := find()):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return found


class Window(NamedTuple):
    kind: str
    text: str
    box: list[int]
    parts: tuple = ()

    @property
    def message(self):
        return "".join(part.text for part in self.parts if part.kind == "Static")

    @property
    def buttons(self):
        """From the left."""
        return sorted((part for part in self.parts if part.kind == "Button"), key=lambda b: b.box)


class Desktop:
    def __init__(self, wine):
        self._wine = wine
        self._reader = wine.start(
            *(wine.python / "pythonw.exe", windows_path(INSIDE / "desktop.py")),
            variables={"WINEPATH": windows_path(wine.python / "Library/bin")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.windows(TK)  # starts Wine's explorer now, or it would hold a later program's pipes

    def close(self):
        self._reader.stdin.close()
        self._reader.wait()

    def windows(self, kind):
        self._reader.stdin.write(b"\n")
        found = json.loads(self._reader.stdout.readline())
        windows = (Window(*own, tuple(Window(*part) for part in parts)) for *own, parts in found)
        return [window for window in windows if window.kind == kind]

    async def dialog(self):
        (dialog,) = await until(lambda: [each for each in self.windows(DIALOG) if each.buttons])
        return dialog

    async def answer(self, label):
        buttons = {each.text.replace("&", ""): each for each in (await self.dialog()).buttons}
        self.click(buttons[label])
        await until(lambda: not self.windows(DIALOG))

    def click(self, part):
        left, top, right, bottom = part.box
        self._click_at((left + right) // 2, (top + bottom) // 2)

    def click_cross(self, window):
        _, top, right, _ = window.box
        self._click_at(right - 15, top + 15)

    def _click_at(self, x, y):
        steps = f"mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.1 mouseup 1"
        subprocess.run(["xdotool", *steps.split()], env=self._wine.environment, check=True)

    def picture(self, window):
        return ImageGrab.grab(window.box, xdisplay=self._wine.display)
