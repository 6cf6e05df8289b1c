"""Turns the bytes of a text file into text, for every reader in Plansza."""

from collections.abc import Sequence
from typing import NamedTuple

import chardet
from chardet.registry import lookup_encoding

from engine.refusal import Refusal

UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
"""The encodings that the bytes prove. Any other is a code page, and only ever a guess."""
NOTEPAD = (*UNICODE, "cp1250")
"""What Notepad saves on a Polish Windows."""


class Decoded(NamedTuple):
    text: str
    encoding: str


class NotText(Exception):
    """The bytes are binary data, or text in none of the candidate encodings."""


def detect(data: bytes, candidates: Sequence[str]) -> str:
    """The likeliest of the candidate encodings."""
    encoding = chardet.detect(
        data.rstrip(b"\x1a"),  # DOS's end-of-file mark makes a short file look binary
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise NotText
    return encoding


def decode(data: bytes, candidates: Sequence[str], encoding: str | None = None) -> Decoded:
    """Decodes in the named encoding, or in the likeliest candidate. Bad bytes become U+FFFD."""
    encoding = encoding or detect(data, candidates)
    return Decoded(data.decode(encoding, "replace").removeprefix("\ufeff"), encoding)


def named_encoding(name: str | None) -> str | None:
    """The standard name of the encoding that a user asked for, if they asked for one."""
    if not name:
        return None
    # Python's own list also has codecs such as zlib. UTF-7 can spell half of a character.
    encoding = lookup_encoding(name[:40])
    if encoding in (None, "utf-7"):
        advice = "Name one such as utf-8, windows-1250 or iso-8859-2"
        raise Refusal("malformed", f"{name[:40]!r} is not a text encoding that is read. {advice}")
    return encoding


def guess_notice(encoding: str | None, named: str | None) -> str | None:
    """What a command tells its user when a code page was guessed."""
    if named or encoding is None or encoding in UNICODE:
        return None
    return f"Read as {encoding}. If letters are wrong, name the encoding with --encoding."
