"""What a check finds: the first thing altered, or a tally of all that was checked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import msgspec

from engine.chance import commitment
from engine.refusal import Refusal

LONGEST_VALUE = 160
SEED_BYTES = 32


class Altered(Exception):
    def __init__(self, where: str, what: str) -> None:
        super().__init__(f"{where}: {what}")
        self.where = where
        self.what = what


class Unreadable(Exception):
    """The file is damaged, too large, or no record."""


@dataclass
class Tally:
    games: int = 0
    moves: int = 0
    rolls: int = 0
    """Plays that drew on the dice, without a worker."""
    simulated: int = 0
    first_moves: int = 0
    lots: int = 0
    matches: int = 0
    podiums: int = 0
    notices: list[str] = field(default_factory=list)
    """What could not be checked."""

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)


_MISAPPLIED = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    StopIteration,
    TypeError,
    ValueError,
)


@contextmanager
def blamed(where: Callable[[], str]) -> Iterator[None]:
    """The engine trusts its events, so one that it never made can fail anywhere in it."""
    try:
        yield
    except Refusal as refusal:
        raise Altered(where(), f"this cannot happen: {refusal.detail or refusal.code}") from None
    except _MISAPPLIED as error:
        raise Altered(where(), f"the rules cannot be applied to this ({error!r:.80})") from None


def require(holds: object, where: str, what: str) -> None:
    if not holds:
        raise Altered(where, what)


def require_same(where: str, name: str, found: object, expected: object, source: str) -> None:
    """`source` says what gives the expected value, as in "the rules give"."""
    if found != expected:
        path, has, wants = difference(name, *map(msgspec.to_builtins, (found, expected)))
        raise Altered(where, f"{path} is {shown(has)}, but {source} {shown(wants)}")


def require_committed(where: str, seed: str, published: str) -> None:
    is_seed = len(seed) == 2 * SEED_BYTES and set(seed) <= set("0123456789abcdef")
    require(is_seed, where, f"the seed is not {2 * SEED_BYTES} lowercase hexadecimal digits")
    require_same(where, "commitment", published, commitment(seed), "the seed's SHA-256 is")


def difference(path: str, found: object, expected: object) -> tuple[str, object, object]:
    """The first and smallest part in which two unequal values differ."""
    if isinstance(found, dict) and isinstance(expected, dict):
        if found.get("type") == expected.get("type") and found.keys() == expected.keys():
            for key in found:
                if found[key] != expected[key]:
                    return difference(f"{path}.{key}".lstrip("."), found[key], expected[key])
    elif isinstance(found, list | tuple) and isinstance(expected, list | tuple):
        for index, (has, wants) in enumerate(zip(found, expected, strict=False)):
            if has != wants:
                return difference(f"{path}[{index}]", has, wants)
    return path or "the step", found, expected


def shown(value: object) -> str:
    text = msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"
