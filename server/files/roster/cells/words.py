"""Folds text for comparing, and checks text that will be stored."""

import re
import unicodedata
from functools import lru_cache

from engine.names import clean_name
from engine.refusal import Refusal
from server.files.roster.cells.garbled import is_garbled
from server.files.roster.limits import CELL_LIMIT
from server.files.roster.problems import ProblemCode, Unreadable

_INVISIBLE = re.compile("[\u0300-\u036f\xad\u200b-\u200f\ufe0f\ufeff\x00]")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_PLACEHOLDER = re.compile(r"[-–—−_.?/ ]*|brak( danych)?|b[./]?d\.?|n/[ad]|nie dotyczy|none|null")
_SPREADSHEET_ERROR = re.compile(r"#(N/[AD]!?|[A-ZĄĆĘŁŃÓŚŹŻ/0]+[!?])$|Err:\d+$")


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Lower case, with no accents and with single spaces.

    Unlike the engine's folding of names, it keeps apostrophes and signs, which dates and ticks use.
    """
    bare = _INVISIBLE.sub("", unicodedata.normalize("NFD", text.lower()))
    return " ".join(bare.replace("ł", "l").split())


def words_of(text: str) -> list[str]:
    return _WORD.findall(folded(text))


def is_placeholder(text: str) -> bool:
    """Whether the cell is empty, or stands for nothing, as "-" and "brak" do."""
    return bool(_PLACEHOLDER.fullmatch(folded(text)))


def checked_text(text: str, limit: int, fault: ProblemCode) -> str:
    """The text as it will be stored. Raises `fault` if it is too long or a spreadsheet's error."""
    if is_garbled(text):
        raise Unreadable("bad_encoding", text)
    if len(text) > CELL_LIMIT or "\x1b" in text or _SPREADSHEET_ERROR.match(text):
        raise Unreadable(fault, text)
    try:
        return clean_name(text, limit)
    except Refusal:
        raise Unreadable(fault, text) from None
