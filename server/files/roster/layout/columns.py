"""Which column holds what. Columns count from 0, and `x` is a column throughout."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Layout:
    name: int | None = None
    first: int | None = None
    last: int | None = None
    born: int | None = None
    group: int | None = None
    game_lists: list[int] = field(default_factory=list)  # cells such as "A, B and C"
    ticks: dict[int, str] = field(default_factory=dict)  # each column's one game
    ordinals: set[int] = field(default_factory=set)  # columns that only number the rows
    surname_first: bool | None = None  # None when the header does not say
    headers: dict[int, str] = field(default_factory=dict)
    width: int | None = None  # of the header, in a text file

    @property
    def name_columns(self) -> list[int]:
        return [x for x in (self.name, self.first, self.last) if x is not None]

    @property
    def used(self) -> set[int]:
        single = (x for x in (self.born, self.group) if x is not None)
        return {*self.name_columns, *single, *self.game_lists, *self.ticks}
