"""Types of command-line arguments, and reading the file that one names."""

import argparse
import re
import sys
from collections.abc import Callable
from pathlib import Path

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


def duration(text: str) -> int:
    """In seconds."""
    if not (found := re.fullmatch(r"([1-9][0-9]{0,5}) *([smhd])", text.strip().lower())):
        raise argparse.ArgumentTypeError("expected a time with its unit: 90s, 30m, 24h or 7d")
    return int(found[1]) * _SECONDS[found[2]]


def between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"expected a whole number from {low} to {high}")
        return int(text)

    return number


def read_argument(path: str, most_bytes: int) -> bytes:
    """A file, or standard input for "-". One byte past the limit shows that it is too large."""
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
        return file.read(most_bytes + 1)
