"""The route's plain answer: the people of a list, and its problems."""

from collections.abc import Iterator
from itertools import islice

from msgspec import field
from msgspec.structs import asdict

from engine.ids import CupId
from engine.structs import Struct
from engine.tournament.people.categories import Sorter
from server.files.roster.limits import MOST_PROBLEMS
from server.files.roster.problems import Problem
from server.files.roster.sentences import notices, sentence
from server.web.routes.roster.plan import Import

_MISFITS = {
    "none": "fits no category",
    "two": "fits two categories",
    "drawn": "needs a late entry, as their cup has been drawn",
}


class PreviewPerson(Struct, omit_defaults=True):
    row: int
    name: str
    born: str | None
    group: str | None
    games: tuple[str, ...]
    cups: tuple[CupId, ...]
    known: bool
    """Whether they have an entry already."""
    year: int | None = None
    """Of birth, where the list gives no more."""
    no_phone: bool | None = None
    details: dict[str, str] = field(default_factory=dict)


class RosterProblem(Problem):
    sentence: str


class RosterPreview(Struct, omit_defaults=True):
    people: list[PreviewPerson]
    problems: list[RosterProblem]
    ignored: list[str]
    encoding: str | None
    """What the text was read in. Null for a workbook, or a file that gave no rows."""
    notices: list[str] = field(default_factory=list)
    """In English: what was guessed, skipped or doubted."""


def worded(problem: Problem) -> RosterProblem:
    return RosterProblem(**asdict(problem), sentence=sentence(problem))


def preview_of(planned: Import) -> RosterPreview:
    roster, sorter = planned.roster, Sorter(planned.tournament)
    people = [
        PreviewPerson(
            *(p.row, p.name, p.born, p.group, p.games),
            cups=row.person.cups,
            known=row.person.entry is not None,
            year=None if p.born else p.year,
            no_phone=p.no_phone,
            details=p.details,
        )
        for p, row in zip(roster.people, planned.rows, strict=True)
    ]
    ignored = [header for header in roster.ignored if not sorter.stores_detail(header)]
    problems = list(map(worded, roster.problems))
    told = [*notices(roster), *islice(_plan_notices(planned), MOST_PROBLEMS)]
    return RosterPreview(people, problems, ignored, roster.encoding, told)


def _plan_notices(planned: Import) -> Iterator[str]:
    """What the console's preview would ask or warn about."""
    for person, row in zip(planned.roster.people, planned.rows, strict=True):
        about = f'Row {person.row}: "{person.name}"'
        if row.maybe is not None:
            other = f'entry {row.maybe}, "{planned.tournament.entries[row.maybe].name}"'
            guess = "new, but may be" if row.person.entry is None else "taken for"
            yield f"{about} is {guess} {other}."
        for why in dict.fromkeys(misfit.why for misfit in row.misfits):
            games = ", ".join(misfit.game for misfit in row.misfits if misfit.why == why)
            yield f"{about} {_MISFITS[why]} ({games})."
