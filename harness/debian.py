"""`python -m harness.debian`: unpacks Debian's packages of the missing programs into `.venv`.

That needs no root and starts no service. It runs while pip fills the environment, so it imports
only the standard library.
"""

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

from harness.programs import BIN, CHROMIUM, NGINX, REDIS, Program

ROOT = Path(sys.prefix) / "programs"
"""Stands for / in the unpacked packages."""
FONT_PACKAGES = ("fontconfig-config", "fonts-dejavu-core", "fonts-liberation")
FONT_RULES = (
    *("10-hinting-slight", "30-metric-aliases", "45-latin"),
    *("49-sansserif", "60-latin", "90-synthetic"),
)
"""Those of fontconfig's rules that choose and draw Latin fonts. Installing would turn them on."""


def missing_programs() -> list[Program]:
    system = platform.freedesktop_os_release()
    # Ubuntu has Chromium only as a snap.
    is_ubuntu = "ubuntu" in (system["ID"], *system.get("ID_LIKE", "").split())
    packaged = (REDIS, NGINX) if is_ubuntu else (REDIS, NGINX, CHROMIUM)
    return [program for program in packaged if not program.find()]


def unpack(packages: list[str]) -> None:
    """Unpacks the packages, and whatever they depend on that the system lacks."""
    with tempfile.TemporaryDirectory(dir=sys.prefix) as name:
        work = Path(name)
        for folder in ("lists/partial", "cache/archives/partial"):
            (work / folder).mkdir(parents=True)
        settings = (
            f"-oDir::State::Lists={work / 'lists'}",
            f"-oDir::Cache={work / 'cache'}",
            "-oAPT::Sandbox::User=root",  # apt's own user cannot write here
        )

        def apt(*arguments: str) -> str:
            command = ("apt-get", "-qq", *settings, *arguments)
            return subprocess.check_output(command, cwd=work, text=True)

        apt("update")
        plan = apt("install", "--simulate", "--reinstall", "--no-install-recommends", *packages)
        apt("download", *re.findall(r"^Inst (\S+)", plan, re.M))
        for package in work.glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, ROOT], check=True)


def configure_fonts() -> Path:
    """Writes a configuration with only the unpacked fonts, so text measures the same everywhere."""
    rules = ROOT / "usr/share/fontconfig/conf.avail"
    elements = [
        ("dir", ROOT / "usr/share/fonts"),
        ("cachedir", ROOT / "var/cache/fontconfig"),
        *(("include", rules / f"{rule}.conf") for rule in FONT_RULES),
    ]
    body = "".join(f"<{tag}>{escape(str(path))}</{tag}>\n" for tag, path in elements)
    file = ROOT / "fonts.conf"
    file.write_text(f"<fontconfig>\n{body}</fontconfig>\n", encoding="utf-8")
    return file


def write_launcher(program: Program) -> None:
    """Puts a script in `.venv/bin` that runs the program with the unpacked libraries."""
    libraries = (*ROOT.glob("**/lib/*-linux-*"), *ROOT.glob("usr/lib/*/pulseaudio"))
    variables = {"LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries))}
    if program is CHROMIUM:
        variables["FONTCONFIG_FILE"] = str(configure_fonts())
        real = ROOT / "usr/lib/chromium" / program.name  # the script in usr/bin has a fixed path
    else:
        real = next(ROOT.glob(f"usr/*bin/{program.name}"))
    exports = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables.items())
    launcher = BIN / program.name
    launcher.write_text(f'#!/bin/sh\n{exports}exec {shlex.quote(str(real))} "$@"\n')
    launcher.chmod(0o755)


def main() -> None:
    if not shutil.which("apt-get") or not (missing := missing_programs()):
        return
    names = [program.name for program in missing]
    print(f"Fetching {', '.join(names)}…", file=sys.stderr)
    unpack([*names, *FONT_PACKAGES] if CHROMIUM in missing else names)
    for program in missing:
        write_launcher(program)


if __name__ == "__main__":
    main()
