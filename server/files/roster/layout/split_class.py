"""Finds a class that is given in two columns: its level in one, and its letter in another."""

import re

from server.files.roster.cells.groups import is_class, is_class_letter, is_letter, is_level
from server.files.roster.layout.columns import Samples, most
from server.files.roster.layout.foreign import header_words
from server.files.roster.layout.labels import Label

_PART_OF_CLASS = re.compile(
    r"\b(klas\w+|kl|oddz\w*|poziom|stopien|rok|rocznik|etap|cyfra|litera|literka|symbol|sekcja"
    r"|grupa|class|grade|level|year|form|letter|section|stream|division|group|homeroom)\b"
)
_NO_PART_OF_CLASS = re.compile(
    r"\b(ocen\w*|wynik\w*|punkt\w*|pkt|wiek|lat|miejsce|stol\w*|rozmiar|krwi|gry|zaawansowania"
    r"|score|mark|points|age|table|size|skill)\b"
)


def split_class(
    headers: dict[int, str], labels: dict[int, Label], samples: Samples
) -> tuple[int, int, bool] | None:
    """The two columns, and whether only their cells tell so."""
    words = {x: " ".join(header_words(header)) for x, header in headers.items()}
    groups = {x for x, label in labels.items() if label.meaning == "group"}
    free = [
        x
        for x in samples
        if x in groups or (x not in labels and not _NO_PART_OF_CLASS.search(words.get(x, "")))
    ]
    levels = [x for x in free if most(samples[x], is_level)]
    letters = [x for x in free if most(samples[x], is_letter)]
    whole = [x for x in groups & samples.keys() if x not in levels and most(samples[x], is_class)]
    if whole:
        # "Klasa" holds 4 and "Oddział" 4a: only headers that both name a class go together.
        levels, letters = [x for x in levels if x in groups and labels[x].sure], whole
    named = {x for x in free if _PART_OF_CLASS.search(words.get(x, ""))}
    pairs = [
        (level, letter, not {level, letter} <= named)
        for level in levels
        for letter in letters
        if level != letter
        and (
            {level, letter} <= named
            or (
                letter - level == 1
                and {level, letter} & groups
                and (letter in groups or most(samples[letter], is_class_letter))
            )
        )
    ]
    return min(pairs, key=lambda p: (p[2], -len(groups & {*p[:2]}), abs(p[0] - p[1])), default=None)
