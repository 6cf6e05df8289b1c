"""Reads a large JSON file one value at a time, so that its size does not decide the memory."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

MOST_VALUE_CHARACTERS = 4 * 2**20
_CHUNK = 2**20
_SPACE = re.compile(r"[ \t\r\n]*")


class NotJson(ValueError):
    """The text is not JSON of the expected shape, or one value in it is too long."""


class JsonReader:
    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._decoder = json.JSONDecoder(parse_constant=_no_constant)
        self._buffer = text.read(_CHUNK).removeprefix("\ufeff")
        self._at = 0
        self._ended = False

    def keys(self) -> Iterator[str]:
        """Goes through an object. The caller reads each key's value."""
        for _ in self._parts("{", "}"):
            if not isinstance(key := self.value(), str):
                raise NotJson("a key is not text")
            self._take(":")
            yield key

    def items(self) -> Iterator[Any]:
        """The values in an array."""
        return (self.value() for _ in self._parts("[", "]"))

    def value(self) -> Any:
        self._peek()
        try:
            value, self._at = self._decoder.raw_decode(self._buffer, self._at)
        except json.JSONDecodeError as error:
            if self._ended or (error.pos < len(self._buffer) - 16 and "string" not in error.msg):
                raise NotJson(error.msg) from None
            raise NotJson(f"a value has more than {MOST_VALUE_CHARACTERS // 2**20} MB") from None
        return value

    def end(self) -> None:
        if self._peek():
            raise NotJson("more follows its end")

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self._peek() == closing:
            self._take(closing)
            return
        yield
        while self._take("," + closing) == ",":
            yield

    def _take(self, allowed: str) -> str:
        if not (found := self._peek()):
            raise NotJson("it is cut short")
        if found not in allowed:
            raise NotJson(f"expected {' or '.join(allowed)}")
        self._at += 1
        return found

    def _peek(self) -> str:
        """The next character that is not space, with enough after it for a whole value."""
        while True:
            space = _SPACE.match(self._buffer, self._at)
            self._at = space.end() if space else self._at
            if self._ended or len(self._buffer) - self._at >= MOST_VALUE_CHARACTERS:
                return self._buffer[self._at : self._at + 1]
            more = self._text.read(_CHUNK)
            self._buffer, self._at, self._ended = self._buffer[self._at :] + more, 0, not more


def _no_constant(name: str) -> None:
    raise NotJson(f"{name} is not JSON")
