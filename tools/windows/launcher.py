"""Compiles `Plansza.exe`, with the client's icon. Zig is the C compiler that pip can install."""

import io
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from string import Template

import resvg_py
from PIL import Image

from tools.windows.paths import FILES, ROOT

ICON_SIZES = (256, 64, 48, 40, 32, 24, 20, 16)
WINDOW_ICON_SIZES = (32, 64)


def build(program: Path, app: Path, version: str, work: Path) -> None:
    largest, *others = icons = [_icon(size) for size in ICON_SIZES]
    largest.save(work / "icon.ico", sizes=[icon.size for icon in icons], append_images=others)
    for size in WINDOW_ICON_SIZES:
        _icon(size).save(app / f"icon-{size}.png")
    shutil.copy(FILES / "launcher.manifest", work)
    numbers = ",".join(part for part in version.split(".") if part.isdigit())
    resources = Template((FILES / "launcher.rc").read_text("utf-8"))
    (work / "launcher.rc").write_text(resources.substitute(version=version, numbers=numbers))
    zig(
        *("cc", "-target", "x86_64-windows-gnu", "-Os", "-s", "-Wall", "-Werror"),
        *("-nostdlib", "-ffreestanding", "-fno-stack-protector"),
        *("-isystem", files("ziglang") / "lib/libc/include/any-windows-any"),
        *("-Wl,--entry=start", "-Wl,--subsystem,windows"),
        "-Wl,--stack,4000000",  # Python's recursion limit counts on more than the usual megabyte
        *(FILES / "launcher.c", work / "launcher.rc", "-o", program),
        *("-lkernel32", "-luser32", "-lshell32"),
    )


def zig(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *map(str, arguments)], check=True)


def _icon(size: int) -> Image.Image:
    drawing = str(ROOT / "client_web/src/icon.svg")
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=drawing, width=size, height=size)))
