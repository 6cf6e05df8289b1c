"""Writes the zip, unless it would be a burden to download or to unpack."""

import sys
import zipfile
from pathlib import Path

MOST_BYTES = 80_000_000
MOST_FILES = 300
LONGEST_NAME = 80
"""Explorer takes paths of 259 characters, which leaves 178 for the folder."""


def write(folder: Path, target: Path) -> str:
    """Returns a line about the result."""
    names = sorted(file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    if len(names) > MOST_FILES:
        sys.exit(f"the zip would hold {len(names)} files, and {MOST_FILES} are allowed")
    if len(longest := max(map(str, names), key=len)) > LONGEST_NAME:
        sys.exit(f"{longest} is longer than {LONGEST_NAME} characters")
    draft = folder.with_suffix(".zip")
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.write(folder / name, name)
    if (size := draft.stat().st_size) > MOST_BYTES:
        sys.exit(f"the zip would have {size:,} bytes, and {MOST_BYTES:,} are allowed")
    target.parent.mkdir(exist_ok=True)
    draft.replace(target)
    return f"{target}: {size / 1e6:.1f} MB, {len(names)} files"
