"""A part of the entrants, told by what is known of them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from engine.structs import Struct, Text

Year = Annotated[int, Meta(ge=1900, le=2200)]
Values = Annotated[tuple[Text, ...], Meta(max_length=100)]
MOST_DETAILS = 20


class Category(Struct):
    """Takes whoever meets every condition that is given. With none, it takes everybody else."""

    classes: Values = ()
    """A number takes 4a, 4b and so on. Any other text takes one class or group."""
    born_from: Year | None = None
    born_to: Year | None = None
    details: Annotated[dict[Text, Values], Meta(max_length=MOST_DETAILS)] = field(
        default_factory=dict
    )
    """The values that it takes, for some keys of `Entry.details`."""

    @property
    def by_year(self) -> bool:
        return self.born_from is not None or self.born_to is not None


class NamedCategory(Struct):
    name: Text
    category: Category | None = None
    """With none, it is read from the name."""


class Teams(Struct):
    """The table of classes or schools."""

    by: Literal["group", "school"] | None = None
    """None is no such table."""
    best: Annotated[int, Meta(ge=1, le=100)] = 3
    """How many members of a team count in each cup."""
