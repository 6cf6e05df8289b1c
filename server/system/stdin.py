"""Lines from standard input, however they were saved."""

import codecs
import io
import sys
from collections.abc import Iterator

from server.errors import UserError

LINE_LENGTH = 1_000


def input_lines() -> Iterator[str]:
    # Windows saves text with a byte-order mark, and PowerShell as UTF-16.
    buffered = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = buffered.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(buffered, "utf-16" if wide else "utf-8-sig", errors="replace")
    while line := text.readline(LINE_LENGTH + 2):
        if len(line.rstrip("\n")) > LINE_LENGTH:
            raise UserError(f"a line has at most {LINE_LENGTH} characters")
        yield line
