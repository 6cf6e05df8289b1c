"""What the subheadings above a person say about them."""

from dataclasses import dataclass, field

from server.files.roster.cells.details import as_detail, is_school, sex_in_heading
from server.files.roster.cells.games import games_listed
from server.files.roster.cells.groups import class_in_heading
from server.files.roster.cells.words import words_of
from server.files.roster.layout.remarks import names_a_part, undecorated


@dataclass(slots=True)
class Headings:
    """Those in force, outermost first: "Klasa 4a" may have "Dziewczynki" and "Chłopcy" under it."""

    facts: dict[str, str] = field(default_factory=dict)
    """By "group", "games", or the key of a detail."""
    _open: list[dict[str, str]] = field(default_factory=list)
    _has_people: bool = False

    def enter(self, line: str) -> None:
        new = _facts(undecorated(line))
        alike = [n for n, old in enumerate(self._open) if old.keys() & new.keys()]
        if alike:
            del self._open[alike[0] :]
        elif self._has_people:
            del self._open[-1:]
        self._open.append(new)
        self._has_people = False
        self.facts = {key: value for facts in self._open for key, value in facts.items()}

    def enter_title(self, line: str, last: bool) -> None:
        """Of the lines above the list, those count that name a class, a school, a sex or a game,
        and the last if it names a category."""
        if "category" not in _facts(undecorated(line)) or (last and names_a_part(line)):
            self.enter(line)

    def note_person(self) -> None:
        self._has_people = True


def _facts(line: str) -> dict[str, str]:
    if group := class_in_heading(line):
        return {"group": group}
    if games_listed(line):
        return {"games": line}
    if is_school(line):
        return {"school": as_detail(line)}
    if sex := sex_in_heading(line):
        more = len([word for word in words_of(line) if word.isalpha()]) > 1
        return {"sex": sex} | ({"category": as_detail(line)} if more else {})
    return {"category": as_detail(line)}
