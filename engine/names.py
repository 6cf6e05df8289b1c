"""Names as people type them, made fit to show."""

import unicodedata
from collections.abc import Container

from engine.refusal import Refusal

PERSON_LIMIT = 60
TITLE_LIMIT = 100

_JOINER = "\u200d"  # holds some emoji together


def clean_name(typed: str, limit: int = PERSON_LIMIT) -> str:
    """NFC with single spaces, and without characters that hide or reverse text."""
    spaced = " ".join(typed.split())
    shown = "".join(
        c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf")
    )
    name = unicodedata.normalize("NFC", " ".join(shown.split()))
    if not name.strip(_JOINER + " "):
        raise Refusal("bad_name", "a name cannot be empty")
    if len(name) > limit:
        raise Refusal("bad_name", f"a name has at most {limit} characters")
    return name


def told_apart(name: str, taken: Container[str]) -> str:
    """Number a namesake. `taken` holds casefolded names."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name} ({number})"
    return candidate


def shortened(name: str) -> str:
    """The first name and the initial of the last: Łucja Ż."""
    first, *rest = [word for word in name.split() if not word.startswith("(")] or [name]
    return (
        f"{first} {rest[-1][0]}."
        if rest and rest[-1][0].isalpha()
        else " ".join([first, *rest[-1:]])
    )
