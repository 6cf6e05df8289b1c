"""Which column holds what."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Layout:
    name: int | None = None
    first: int | None = None
    last: int | None = None
    born: int | None = None
    group: int | None = None
    lists: list[int] = field(default_factory=list)
    ticks: dict[int, str] = field(default_factory=dict)
    ordinals: set[int] = field(default_factory=set)
    surname_first: bool | None = None  # None when the header does not say
    headers: dict[int, str] = field(default_factory=dict)
    width: int | None = None  # of the header, in a text file

    @property
    def naming(self) -> list[int]:
        return [x for x in (self.name, self.first, self.last) if x is not None]

    @property
    def used(self) -> set[int]:
        single = (x for x in (self.born, self.group) if x is not None)
        return {*self.naming, *single, *self.lists, *self.ticks}
