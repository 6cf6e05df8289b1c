"""Where the build reads and writes."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
FILES = Path(__file__).parent / "files"
ZIP = ROOT / "dist/Plansza-windows.zip"
CACHE = ROOT / ".windows_cache"
"""Downloads, and the tests' Wine. Delete it to get the newest builds of Python's libraries."""
