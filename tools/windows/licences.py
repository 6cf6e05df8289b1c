"""Gathers the licences of all that the zip holds into one text."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from tools.windows.paths import ROOT

WITHOUT_TEXT = {
    "libsqlite": "SQLite is in the public domain.",
    "rapier3d": "Rapier is by Dimforge, under the Apache License 2.0. See its text under openssl.",
}
"""Packages that come with no licence file. Any other such package stops the build."""

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_RULE = "=" * 78


def gather(python: Path, dlls: list[Path], site: Path) -> str:
    client = ROOT / "server/web/static/assets/third-party-notices.txt"
    sections = [
        _section("Plansza", "", [ROOT / "LICENSE"]),
        _section("The browser client's libraries", "", [client]),
        *_of_python(python, dlls),
        *map(_of_wheel, sorted(distributions(path=[str(site)]), key=lambda each: each.name)),
    ]
    return "\n\n".join(sections)


def _of_python(python: Path, dlls: list[Path]) -> Iterator[str]:
    taken = {dll.relative_to(python).as_posix() for dll in dlls}
    for record in sorted(python.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if taken.intersection(package["files"]):
            files = Path(package["extracted_package_dir"]).glob("info/licenses/**/*")
            texts = [file for file in files if file.suffix not in (".DOCX", ".RTF")]
            yield _section(package["name"], package["version"], texts)


def _of_wheel(wheel: Distribution) -> str:
    files = [Path(file.locate()) for file in wheel.files or () if ".dist-info/" in str(file)]
    texts = [file for file in files if _LICENCE.search(file.name) or file.parent.name == "licenses"]
    parts = [part for file in files if file.parent.name == "sboms" for part in _parts(file)]
    built_from = "\n\nIt is built from:\n" + "\n".join(parts) if parts else ""
    return _section(wheel.name, wheel.version, texts) + built_from


def _parts(bill_of_materials: Path) -> Iterator[str]:
    """What is compiled into a wheel, such as Rust's crates, from its CycloneDX file."""
    for part in json.loads(bill_of_materials.read_bytes()).get("components", ()):
        terms = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
        yield "  " + "; ".join(filter(None, (part["name"], terms, part.get("author"))))


def _section(name: str, version: str, files: Iterable[Path]) -> str:
    texts = [file.read_text("utf-8").strip() for file in sorted(files) if file.is_file()]
    text = "\n\n".join(texts) or WITHOUT_TEXT.get(name)
    if not text:
        sys.exit(f"{name} comes with no licence: see WITHOUT_TEXT in {__file__}")
    return f"{_RULE}\n{f'{name} {version}'.strip()}\n{_RULE}\n\n{text}"
