"""Text made comparable, and text made fit to keep."""

import re
import unicodedata

from engine.names import clean_name
from engine.refusal import Refusal
from server.files.roster.encoding import is_garbled
from server.files.roster.grid import CELL_LIMIT
from server.files.roster.model import ProblemCode, Unreadable

_INVISIBLE = re.compile("[\u0300-\u036f\xad\u200b-\u200f\ufe0f\ufeff\x00]")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_NOTHING = re.compile(r"[-–—−_.?/ ]*|brak( danych)?|b[./]?d\.?|n/[ad]|nie dotyczy|none|null")
_SPREADSHEET_ERROR = re.compile(r"#(N/[AD]!?|[A-ZĄĆĘŁŃÓŚŹŻ/0]+[!?])$|Err:\d+$")


def folded(text: str) -> str:
    """Lower case, with no accents and with single spaces."""
    bare = _INVISIBLE.sub("", unicodedata.normalize("NFD", text.lower()))
    return " ".join(bare.replace("ł", "l").split())


def words_of(text: str) -> list[str]:
    return _WORD.findall(folded(text))


def says_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(folded(text)))


def kept(text: str, limit: int, fault: ProblemCode) -> str:
    if is_garbled(text):
        raise Unreadable("bad_encoding", text)
    if len(text) > CELL_LIMIT or "\x1b" in text or _SPREADSHEET_ERROR.match(text):
        raise Unreadable(fault, text)
    try:
        return clean_name(text, limit)
    except Refusal:
        raise Unreadable(fault, text) from None
