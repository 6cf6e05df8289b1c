"""The one idea of "the same person", for entering, late entry and the roster alike."""

from difflib import SequenceMatcher
from enum import IntEnum

from engine.first_names import FIRST_NAMES
from engine.ids import EntryId
from engine.names import clean_name, name_key
from engine.tournament.people.classes import school_class
from engine.tournament.state import Entry, Tournament

_TYPO_RATIO = 0.8
_SHORTEST_SLIP = 3
_MOST_ODD_LETTERS = 4


class Likeness(IntEnum):
    """Of two people with one name, by their class, school and birth."""

    DIFFERENT = 0
    CONFLICTING = 1
    """Something differs and nothing agrees: a namesake, or a corrected row."""
    UNKNOWN = 2
    LIKELY = 3
    """The class agrees, and the birth differs."""
    SAME = 4


def named_alike(tournament: Tournament, typed: str) -> list[EntryId]:
    """Everybody who has this name in any spelling, or whose short name it is."""
    name = clean_name(typed)
    found = set(tournament.entries_by_key.get(name_key(name)) or ())
    holder = tournament.entry_by_name.get(name.casefold())
    return sorted(found if holder is None else found | {holder})


def likeness(a: Entry, b: Entry) -> Likeness:
    birth, group = _same_birth(a, b), same_class(a, b)
    if birth and (group is not False or (a.born and b.born)):
        return Likeness.SAME
    if group:
        return Likeness.SAME if birth is None else Likeness.LIKELY
    if birth is False and group is False:
        return Likeness.DIFFERENT
    return Likeness.UNKNOWN if birth is None and group is None else Likeness.CONFLICTING


def same_class(a: Entry, b: Entry) -> bool | None:
    """None where that is not known."""
    schools = [name_key(each.details["school"]) for each in (a, b) if "school" in each.details]
    if len(set(schools)) > 1:
        return False
    if not (a.group and b.group):
        return None
    first, second = school_class(a.group), school_class(b.group)
    # A phone asks only for the grade, so its "4" may be the roster's "4a".
    if (
        first.grade is not None
        and first.grade == second.grade
        and (not first.rest) != (not second.rest)
    ):
        return None
    return first == second


def _same_birth(a: Entry, b: Entry) -> bool | None:
    if a.born and b.born:
        return a.born == b.born
    return a.birth_year == b.birth_year if a.birth_year and b.birth_year else None


def is_respelling(a: str, b: str) -> bool:
    """Whether two keys differ by a slip in one word, or by a second name."""
    first, second = set(a.split()), set(b.split())
    only_a, only_b = " ".join(first - second), " ".join(second - first)
    if not (only_a + only_b).isalpha() or not first & second:
        return False
    return _is_slip(only_a, only_b) if only_a and only_b else len(first & second) > 1


def _is_slip(a: str, b: str) -> bool:
    """Ana is a slip for Anna, and Krul for Król. Marta is not one for Maria, but her sister."""
    if {a, b} <= FIRST_NAMES or min(len(a), len(b)) < _SHORTEST_SLIP:
        return False
    if len(set(a) ^ set(b)) > _MOST_ODD_LETTERS:  # spares most pairs the slow comparison
        return False
    matcher = SequenceMatcher(None, a, b)
    edits = [(i2 - i1, j2 - j1) for tag, i1, i2, j1, j2 in matcher.get_opcodes() if tag != "equal"]
    one_sound = edits in ([(1, 1)], [(1, 2)], [(2, 1)])  # also "on" for "ą"
    swapped = sorted(a) == sorted(b) and sum(map(str.__ne__, a, b)) == 2
    return one_sound or swapped or matcher.ratio() >= _TYPO_RATIO
