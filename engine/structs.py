"""The immutable, typed structs that states, commands, events and views are made of."""

import re
from typing import Annotated, dataclass_transform

import msgspec

Number = Annotated[int, msgspec.Meta(ge=0, le=2**31)]
Text = Annotated[str, msgspec.Meta(max_length=200)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Struct(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Frozen, and hidden from the cycle collector: a subclass with a callback needs `gc=True`."""


class Tagged(Struct, tag_field="type", tag=_snake_case):
    """A member of a tagged union. Its class and field names are stored and sent: never rename."""
