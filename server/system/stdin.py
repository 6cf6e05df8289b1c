"""Lines from standard input, however they were saved."""

import io
import sys
from collections.abc import Iterator

from server.errors import UserError

LINE_LENGTH = 1_000


def input_lines() -> Iterator[str]:
    from server.files import text  # slow to import, and every command loads this module

    # The first bytes decide, because a program may wait for an answer before it sends more.
    buffered = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    try:
        encoding = text.detect(buffered.peek(), text.NOTEPAD)
    except text.NotText:
        raise UserError("standard input is not text") from None
    lines = io.TextIOWrapper(buffered, encoding, errors="replace")
    while line := lines.readline(LINE_LENGTH + 2):
        if len(line.rstrip("\n")) > LINE_LENGTH:
            raise UserError(f"a line has at most {LINE_LENGTH} characters")
        yield line
