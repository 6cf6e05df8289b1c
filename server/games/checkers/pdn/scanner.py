"""Splits a file into games: each one's tags and main line, as written. It knows no rules."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.refusal import Refusal
from server.games.checkers.pdn.model import MOST_GAMES, MOST_NESTING, MOST_PLIES, MOST_TAGS
from server.games.checkers.pdn.tokens import COMMAND, LIKE_A_MOVE, TOKEN

Kind = Literal["move", "irregular", "huff", "setup", "garbled", "unclosed", "too_long", "too_deep"]

_FATAL_KINDS = ("garbled", "unclosed", "too_long", "too_deep")
_UNQUOTED_TAGS = ("Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "GameType")
_ESCAPE = re.compile(r'\\(["\\])')
_DIGIT = re.compile("[0-9]")
_GLUED = re.compile("[0-9]{4}[!?]*")
_OUT_OF_TEN = [f"{points}-{10 - points}" for points in range(11)]
_QUOTES = "\"“„”«»'"


class Item(NamedTuple):
    kind: Kind
    text: str
    number: int
    """The move number that it is written under, or 0."""


@dataclass(slots=True)
class ScannedGame:
    tags: dict[str, str] = field(default_factory=dict)
    """By their names in lower case."""
    items: list[Item] = field(default_factory=list)
    ending: str = ""
    """The result that follows the moves."""
    numbered: bool = False


def scan(text: str) -> Iterator[ScannedGame]:
    any_proper = False
    bare: list[ScannedGame] = []
    for count, game in enumerate(_Scanner(text).games(), 1):
        if count > MOST_GAMES:
            raise Refusal("bad_file", f"the file has more than {MOST_GAMES:,} games")
        # Beside proper games, "10-12 May" at the start of a line is prose.
        if game.tags or game.numbered:
            any_proper = True
            yield game
        else:
            bare.append(game)
    if not any_proper:
        yield from bare


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._finished: list[ScannedGame] = []
        self._begin()

    def _begin(self) -> None:
        self._game = ScannedGame()
        self._depth = 0
        self._number = 0
        self._moves_since_number = 0
        self._awaits_move = False
        self._prose = False

    def games(self) -> Iterator[ScannedGame]:
        end = 0
        for token in TOKEN.finditer(self._text):
            self._read(token, end)
            end = token.end()
            if self._finished:
                yield self._finished.pop()
        self._finish()
        yield from self._finished

    def _finish(self) -> None:
        if self._depth:
            self._add("unclosed", "(")
        game = self._game
        # A score out of ten, such as 4-6, looks like a move. Only the tag tells them apart.
        score = game.tags.get("result", "")
        if score in _OUT_OF_TEN and not game.ending and game.items and game.items[-1].text == score:
            game.ending = game.items.pop().text
        if game.tags or any(item.kind not in _FATAL_KINDS for item in game.items):
            self._finished.append(game)
        self._begin()

    def _read(self, token: re.Match[str], since: int) -> None:
        kind = token.lastgroup
        if kind == "tag":
            value = token["value"]
            value = _ESCAPE.sub(r"\1", value) if value is not None else _unquoted(token["loose"])
            self._tag(token["name"], value, self._text.count("\n", since, token.start()))
        elif kind == "bracket" and token["first"] in _UNQUOTED_TAGS and not self._in_moves:
            self._tag(token["first"], token["rest"], self._text.count("\n", since, token.start()))
        elif kind == "comment":
            self._comment(token[0])
        elif kind == "open" and not self._game.ending:
            self._depth += 1
            if self._depth > MOST_NESTING:
                self._add("too_deep", "(")
        elif self._depth:
            self._depth -= kind == "close"
        elif kind in ("number", "counter"):
            self._numbered(int(token["digits"] or token[0]))
        elif kind == "move":
            starts_line = not since or "\n" in self._text[since : token.start()]
            self._move(token["squares"], starts_line)
        elif kind == "result" and (self._game.items or self._game.tags):
            self._game.ending = self._game.ending or token[0]
            self._awaits_move = False
        elif kind == "setup":
            if self._game.ending:
                self._finish()
            self._add("setup", token["fen"] or token["bare"] or "")
        elif kind == "word":
            self._word(token[0])

    @property
    def _in_moves(self) -> bool:
        return bool(self._game.items) and not self._game.ending

    def _tag(self, name: str, value: str, line_breaks: int) -> None:
        game, name = self._game, name.lower()
        # A game may be tags alone, but some programs also repeat a tag within one game.
        again = name in game.tags and (line_breaks > 1 or name == next(iter(game.tags)))
        if game.items or game.ending or again or not game.tags:
            self._finish()
        if len(self._game.tags) < MOST_TAGS:
            self._game.tags.setdefault(name, value)

    def _comment(self, comment: str) -> None:
        if not comment.endswith("}"):
            if not self._game.ending:
                self._add("unclosed", "{")
        elif "[%" in comment and not (self._depth or self._game.ending):
            for command, argument in COMMAND.findall(comment):
                self._add("huff" if command == "huff" else "irregular", argument.strip())

    def _numbered(self, number: int) -> None:
        game = self._game
        if number == 1 and (game.ending or self._number > 1):
            self._finish()
        elif number == 1 and self._prose and not game.numbered:
            game.items = [item for item in game.items if item.kind == "setup"]
        elif game.ending == "*" and 0 <= number - self._number <= 1:
            game.ending = ""  # the star marked a forced move
        if not self._game.ending:
            self._number, self._moves_since_number, self._awaits_move = number, 0, True

    def _move(self, text: str, starts_line: bool) -> None:
        game = self._game
        if game.ending == "*" and not starts_line:
            game.ending = ""
        elif game.ending and starts_line:
            self._finish()
        game = self._game
        begun = game.tags or game.items or self._awaits_move or starts_line
        if begun and not game.ending:
            game.numbered |= self._awaits_move
            self._add("move", text)

    def _word(self, word: str) -> None:
        """Skips prose, but marks a word that looks like a move as garbled, so none is lost."""
        game = self._game
        if game.ending:
            return
        follows_glued = (
            self._moves_since_number == 1 and game.items and game.items[-1].text.isdigit()
        )
        if _GLUED.fullmatch(word) and (self._awaits_move or follows_glued):
            self._move(word[:4], False)
        elif (self._awaits_move and _DIGIT.search(word)) or (
            game.items and LIKE_A_MOVE.match(word)
        ):
            self._add("garbled", word)
        else:
            self._prose, self._awaits_move = True, False

    def _add(self, kind: Kind, text: str) -> None:
        items = self._game.items
        if items and items[-1].kind in _FATAL_KINDS:
            return
        if len(items) >= MOST_PLIES:
            kind = "too_long"
        items.append(
            Item(kind, sys.intern(text), self._number if self._moves_since_number < 2 else 0)
        )
        if kind in ("move", "irregular"):
            self._moves_since_number += 1
            self._awaits_move = False


def _unquoted(value: str) -> str:
    value = value.rstrip()[1:]
    return value[:-1] if value.endswith(tuple(_QUOTES)) else value
