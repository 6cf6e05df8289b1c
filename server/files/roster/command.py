"""`plansza roster`: shows how a list is read, and stores nothing."""

import json
import sys
from datetime import date

from engine.refusal import Refusal
from server.arguments import read_argument
from server.errors import UserError
from server.files.roster.limits import MOST_BYTES, MOST_PROBLEMS
from server.files.roster.model import Person, Roster
from server.files.roster.reader import read_roster
from server.files.roster.sentences import notices, sentence
from server.files.text import guess_notice, named_encoding


def print_roster(path: str, as_json: bool, encoding: str | None) -> None:
    try:
        encoding, data = named_encoding(encoding), read_argument(path, MOST_BYTES)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except Refusal as refusal:
        raise UserError(refusal.detail) from None
    roster = read_roster(data, date.today(), encoding)
    notice = guess_notice(roster.encoding, encoding)
    if roster.problems:
        more = ", and it may have more problems" if len(roster.problems) == MOST_PROBLEMS else ""
        lines = [f"the list was not read{more}", *map(sentence, roster.problems), notice]
        raise UserError("\n".join(filter(None, lines)))
    for line in filter(None, [notice, *notices(roster)]):
        print(line, file=sys.stderr)
    if as_json:
        extras = _extra_keys(roster)
        people = [
            {"name": p.name, "born": p.born, "group": p.group, "games": p.games}
            | {key: _extra(p, key) for key in extras}
            for p in roster.people
        ]
        # JSON is UTF-8, whatever the console's code page.
        sys.stdout.buffer.write(json.dumps(people, ensure_ascii=False).encode() + b"\n")
        sys.stdout.buffer.flush()
        return
    _print_people(roster.people, _extra_keys(roster))
    if roster.ignored:
        print(f"Columns not used: {', '.join(roster.ignored)}")


def _extra_keys(roster: Roster) -> list[str]:
    """What the list has beyond the four keys that are always printed."""
    meanings = {column.use.meaning.replace("has_phone", "no_phone") for column in roster.columns}
    if any(person.year and not person.born for person in roster.people):
        meanings.add("year")
    return [key for key in ("year", "school", "sex", "category", "no_phone") if key in meanings]


def _extra(person: Person, key: str) -> str | int | bool | None:
    return {"year": person.year, "no_phone": person.no_phone}.get(key, person.details.get(key))


def _print_people(people: list[Person], extras: list[str]) -> None:
    titles = [key.replace("_", " ").capitalize() for key in extras]
    lines = [("Row", "Name", "Born", "Group", "Games", *titles)] + [
        (
            *(str(p.row), p.name, p.born or "-", p.group or "-", ", ".join(p.games) or "-"),
            *("x" if (value := _extra(p, key)) is True else str(value or "-") for key in extras),
        )
        for p in people
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
    print(f"\nPeople: {len(people)}")
