"""Tells subheadings and label rows from people: by their words, or by how they stand out."""

import re
from collections import Counter
from itertools import pairwise
from typing import Literal, NamedTuple

from server.files.roster.cells.dates import order_named
from server.files.roster.cells.groups import name_and_class
from server.files.roster.cells.names import (
    has_first_name,
    has_name_hint,
    is_whole_name,
    without_ordinal,
)
from server.files.roster.grid import Row
from server.files.roster.layout.columns import Layout
from server.files.roster.layout.label_words import is_label
from server.files.roster.layout.labels import label_of, names_people
from server.files.roster.layout.remarks import class_heading, undecorated

Verdict = Literal["heading", "label", "doubtful"]

_SET_OFF = re.compile(r"[^:]+:|([-–—=*_#~])\1*+ ?[^\W\d].*\1|#+ \w.*|\[[\w ]+\]")
_WORDS = re.compile(r"[^\W\d_]{2}[\w .,%()/–-]*")
_JOINED = re.compile(r"\w (i|oraz|and|&|\+|/) \w")
_REMARK = re.compile(r"\w (?:[-–—] |\()[a-ząćęłńóśźż]{3}|\w ?<?\S+@|\w ?\?")
"""After a name, as in "Ola Nowak (chora)"."""
_FIRST_NUMBER = re.compile(r"1\b")


class _Shape(NamedTuple):
    row: Row
    text: str
    """Its name, or else its first cell."""
    named: bool
    """Whether `text` stands in the name's columns."""
    numbered: bool
    lone: bool
    label: bool


class _Habits(NamedTuple):
    """What nearly all of the list's plain people have in common."""

    whole_names: bool
    capitals: bool
    mixed_case: bool
    numbered: bool
    no_gaps: bool
    columns: set[int]


def judge_rows(rows: list[Row], layout: Layout) -> dict[int, Verdict]:
    """By key, the rows that are not plainly people."""
    shapes = [_shape(row, layout) for row in rows]
    plain = [s for s in shapes if s.named and not s.label and has_name_hint(s.text)]
    unlabelled = sum(not shape.label for shape in shapes)
    # A list of nicknames has no habits to stand out from.
    enough = 2 * len(plain) >= unlabelled or (len(plain) > 1 and 3 * len(plain) >= unlabelled)
    habits = _habits(plain if enough else [], shapes)
    verdicts: dict[int, Verdict] = {}
    maybe_headings = []
    for index, shape in enumerate(shapes):
        before = shapes[index - 1] if index else None
        after = shapes[index + 1] if index + 1 < len(shapes) else None
        if verdict := _judge(shape, before, after, layout, habits):
            verdicts[shape.row.key] = verdict
            heads = after and has_name_hint(after.text) and not shape.numbered
            if verdict == "doubtful" and shape.lone and heads and _is_odd(shape, habits):
                maybe_headings.append(shape.row.key)
    # Subheadings come in a series that starts above the first person.
    series = {*maybe_headings, *(key for key, kind in verdicts.items() if kind == "heading")}
    nicknames = any(verdicts.get(r.key) == "doubtful" and r.key not in series for r in rows[:-1])
    if rows and rows[0].key in series and (habits.columns or (len(series) > 1 and not nicknames)):
        verdicts |= dict.fromkeys(maybe_headings, "heading")
    # One such as "Mądre Sowy" is written as a name is, so it is only asked about.
    nameless = [
        shape.row.key
        for shape, after in pairwise(shapes if habits.whole_names else [])
        if shape.lone and not (shape.numbered or has_name_hint(shape.text))
        if has_name_hint(after.text)
    ]
    if len(series.union(nameless)) > 1 and rows[0].key in series.union(nameless):
        verdicts |= {key: "doubtful" for key in nameless if key not in verdicts}
    return verdicts


def _judge(
    shape: _Shape, before: _Shape | None, after: _Shape | None, layout: Layout, habits: _Habits
) -> Verdict | None:
    row, text = shape.row, shape.text
    skipped: Verdict = "heading" if shape.lone and after else "label"
    own = layout.having("group", "born", "games", "tick")
    has_facts = any(x in row.cells for x in own)
    if all(map(order_named, row.cells.values())):
        return "label"
    if class_heading(row):
        return skipped
    if shape.label and (shape.named or next(iter(row.cells)) not in own or shape.lone):
        # "Grupa Zenon" may be a pupil, and so may "Suma" where people go by one word.
        name_like = is_whole_name(text) and not all(map(is_label, text.split()))
        one_word = shape.named and " " not in text and not habits.whole_names
        filled_in = has_facts or shape.numbered
        return "doubtful" if filled_in and (one_word or name_like) else skipped
    if shape.lone and after and _SET_OFF.fullmatch(text) and not has_first_name(text):
        return "heading"
    if has_name_hint(text) or not _WORDS.fullmatch(text):
        more = _JOINED.search(text) or _REMARK.search(name_and_class(text)[0])
        return "doubtful" if shape.named and more else None
    unnumbered_among_numbered = habits.numbered and not shape.numbered
    opens_count = after is not None and _FIRST_NUMBER.match(after.row.first)
    if shape.lone and unnumbered_among_numbered and opens_count:
        return "heading"
    if not shape.named:
        in_margin = shape.lone and next(iter(row.cells)) in layout.having("ordinal")
        return "heading" if in_margin and after and (" " not in text or text.isupper()) else None
    set_apart = (
        habits.no_gaps
        and before is not None
        and after is not None
        and row.number - before.row.number > 1 >= after.row.number - row.number
    )
    if _is_odd(shape, habits):
        lacks = not has_facts and not shape.numbered and habits.columns - row.cells.keys()
        if unnumbered_among_numbered and not has_facts:
            return skipped
        return skipped if (set_apart if shape.lone else lacks) else "doubtful"
    label = label_of(text)
    like_a_header = label is not None and names_people([label])
    stands_out = shape.lone and (set_apart or unnumbered_among_numbered)
    return "doubtful" if like_a_header or stands_out else None


def _is_odd(shape: _Shape, habits: _Habits) -> bool:
    """Whether it is not written as the list's names are."""
    words = shape.text.split()
    return not has_name_hint(shape.text) and (
        (habits.whole_names and len(words) == 1)
        or (habits.capitals and len(words) > 1 and not words[-1][0].isupper())
        or (habits.mixed_case and shape.text.isupper())
    )


def _shape(row: Row, layout: Layout) -> _Shape:
    first = row.first
    name = " ".join(row.cells[x] for x in layout.name_columns if x in row.cells)
    counted = any(row.cells.get(x, "x")[0].isdigit() for x in layout.having("ordinal"))
    text = name or first
    bare = text if _SET_OFF.fullmatch(text) else without_ordinal(text)
    # A cell merged across the table may be saved once for each column.
    lone = len(set(row.cells.values())) == 1 and (len(row.cells) != 2 or is_label(first))
    if lone and len(row.cells) > 1:
        bare = first
    return _Shape(row, bare, bool(name), counted or bare != text, lone, is_label(undecorated(bare)))


def _habits(people: list[_Shape], shapes: list[_Shape]) -> _Habits:
    def usual(count: int) -> bool:
        return bool(people) and count >= 0.8 * len(people)

    filled = Counter(x for person in people for x in person.row.cells)
    gaps = sum(b.row.number - a.row.number > 1 for a, b in pairwise(shapes))
    several = usual(sum(len(person.row.cells) > 1 for person in people))
    return _Habits(
        whole_names=usual(sum(" " in person.text for person in people)),
        capitals=usual(sum(person.text.split()[-1][0].isupper() for person in people)),
        mixed_case=usual(sum(not person.text.isupper() for person in people)),
        numbered=usual(sum(person.numbered for person in people)),
        no_gaps=bool(people) and 2 * gaps < len(shapes),
        columns={x for x, count in filled.items() if several and usual(count)},
    )
