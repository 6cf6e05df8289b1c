"""Hints at which word of a name is the first name. They order words and never change them."""

import re

from engine.first_names import FIRST_NAMES
from server.files.roster.cells.words import folded

_SURNAME = re.compile(
    r".{2,}([sc]k[ia]|dzk[ia]|wicz|czyk|czak|czuk|iak|wak|enko|енко|[чн][ую]к|[сц]ь?к(ии|а|ая)|[ое]ва?)$"
)


def is_first_name(word: str) -> bool:
    return folded(word) in FIRST_NAMES


def is_surname(word: str) -> bool:
    return bool(_SURNAME.match(folded(word))) and not is_first_name(word)


def order_hint(start: str, end: str) -> int:
    """Above zero if a name with these outer words starts with the first name; below, if it ends."""
    return is_first_name(start) - is_first_name(end) + is_surname(end) - is_surname(start)
