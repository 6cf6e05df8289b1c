"""The immutable, typed structs that states, commands, events and views are made of."""

import re
from typing import Annotated, TypeVar, dataclass_transform

import msgspec

T = TypeVar("T")

Number = Annotated[int, msgspec.Meta(ge=0, le=2**31)]
Text = Annotated[str, msgspec.Meta(max_length=200)]
Pair = Annotated[list[T], msgspec.Meta(min_length=2, max_length=2)]
"""A list of two in a view, which the client's generated types make a tuple."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Struct(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Frozen, and hidden from the cycle collector: a subclass with a callback needs `gc=True`."""


class Tagged(Struct, tag_field="type", tag=_snake_case):
    """A member of a tagged union. Its class and field names are stored and sent: never rename."""
