"""Which column holds what. Columns count from 0, and `x` is a column throughout."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from server.files.roster.cells.words import is_placeholder
from server.files.roster.grid import Row, column_letter
from server.files.roster.model import ColumnUse, DateOrder, Meaning
from server.files.roster.problems import Problem, excerpt

NAME_MEANINGS: tuple[Meaning, ...] = ("name", "first", "last")
PLAIN_MEANINGS: tuple[Meaning, ...] = ("ordinal", "text", "unused")
SAMPLE = 100
"""How many of a column's cells tell what it holds."""

Samples = dict[int, list[str]]


@dataclass(slots=True)
class Layout:
    headers: dict[int, str] = field(default_factory=dict)
    width: int | None = None  # of the header, in a text file
    uses: dict[int, ColumnUse] = field(default_factory=dict)
    guessed: set[int] = field(default_factory=set)
    unclear: dict[int, Problem] = field(default_factory=dict)  # until the organiser chooses
    surname_first: bool | None = None  # None when the header does not say
    date_order: DateOrder | None = None
    _found: dict[tuple[Meaning, ...], list[int]] = field(default_factory=dict)

    def give(self, x: int, meaning: Meaning, game: str = "", guess: bool = False) -> None:
        self.uses[x] = ColumnUse(meaning, game)
        self._found.clear()
        (self.guessed.add if guess else self.guessed.discard)(x)

    def having(self, *meanings: Meaning) -> list[int]:
        """The columns with any of these meanings, in the order of the meanings."""
        if meanings not in self._found:
            columns = sorted(self.uses.items())
            self._found[meanings] = [x for m in meanings for x, u in columns if u.meaning == m]
        return self._found[meanings]

    def key(self, x: int) -> str:
        return f"{column_letter(x)} {excerpt(self.headers.get(x, ''))}".strip()

    @property
    def name_columns(self) -> list[int]:
        return self.having(*NAME_MEANINGS)

    @property
    def used(self) -> set[int]:
        return self.uses.keys() - self.having(*PLAIN_MEANINGS)


def samples_of(rows: Iterable[Row]) -> Samples:
    samples: Samples = {}
    for row in rows:
        for x, cell in row.cells.items():
            if len(sample := samples.setdefault(x, [])) < SAMPLE:
                sample.append(cell)
    return samples


def most(cells: list[str], test: Callable[[str], object]) -> bool:
    """Whether more than half of the filled cells pass the test."""
    filled = [cell for cell in cells if not is_placeholder(cell)]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled)
