"""The route's plain answer: the people of a list, and its problems."""

from msgspec import field
from msgspec.structs import asdict

from engine.ids import CupId
from engine.structs import Struct
from engine.tournament.people.categories import Sorter
from server.files.roster.problems import Problem
from server.files.roster.sentences import notices, sentence
from server.web.routes.roster.plan import Import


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
    return RosterPreview(people, problems, ignored, roster.encoding, notices(roster))
