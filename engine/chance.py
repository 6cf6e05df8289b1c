"""Dice and lots that anyone can recompute once the seed is revealed."""

import hashlib
import hmac
from collections.abc import Iterable
from typing import TypeVar

from engine.structs import Struct

T = TypeVar("T")
_RANGE = 2**256


def commitment(seed: str) -> str:
    """The seed's hash. It is published before anybody adds entropy, which binds the server."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Chance(Struct):
    seed: str
    salt: str

    def below(self, bound: int, counter: int) -> int:
        """The value numbered `counter`, uniform in 0..bound-1."""
        key = bytes.fromhex(self.seed)
        digest = hmac.digest(key, f"{self.salt}|{counter}".encode(), "sha256")
        # The top of the range would favour small values, so it is hashed again.
        while (value := int.from_bytes(digest)) >= _RANGE - _RANGE % bound:
            digest = hmac.digest(key, digest, "sha256")
        return value % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Draw the items from a hat, one at a time."""
        hat = list(items)
        return [hat.pop(self.below(len(hat), counter)) for counter in range(len(hat))]
