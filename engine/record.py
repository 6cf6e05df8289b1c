"""The immutable, typed records that states, commands, events and views are made of."""

import re
from typing import Annotated, Literal, TypeVar, dataclass_transform

import msgspec

T = TypeVar("T")

Seat = Literal[0, 1]
SEATS: tuple[Seat, Seat] = (0, 1)

Number = Annotated[int, msgspec.Meta(ge=0, le=2**31)]
Text = Annotated[str, msgspec.Meta(max_length=200)]


def other(seat: Seat) -> Seat:
    return 0 if seat else 1


def with_seat(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Hidden from the cycle collector. One that holds a callback must say `gc=True`."""


class Tagged(Record, tag_field="type", tag=_snake_case):
    """A member of a closed set. Its class and field names are stored and sent: never rename."""
