"""Reads who plays what, from a list of games or a tick."""

import re
from functools import lru_cache

from server.files.roster.cells.game_names import GameNames, known_games
from server.files.roster.cells.words import folded, is_placeholder, words_of
from server.files.roster.limits import CELL_LIMIT
from server.files.roster.problems import Unreadable

_ALL = re.compile(r"(we )?(wszystk(ie|o|ich)|all)( 3| trzy| three)?( gry| games)?")
_CONJUNCTIONS = {"i", "oraz", "and", "w", "tylko", "only", "і", "та", "и"}
_BRACKETED = re.compile(r"\([^()]*\)")
_CHECKS = set("✓✔✅☑√🗸")
_CROSSES = set("✗✘❌✖")  # "no" beside check marks; alone they could mean either
_YES = {"x", "х", "xx", "×", "☒", "v", "+", "1", "t", "y", "tak", "yes", "true", "prawda", "ok"}
_YES |= {"так", "да", "ja"}
_NO = {
    "0",
    "n",
    "f",
    "nie",
    "no",
    "false",
    "falsz",
    "☐",
    "□",
    "zadna",
    "zadne",
    "ні",
    "нет",
    "nein",
}


def games_among(words: list[str]) -> set[str]:
    return known_games().among(" ".join(words))


def opens_with_game(text: str) -> bool:
    return bool(known_games().pattern.match(folded(text)))


def games_listed(cell: str) -> frozenset[str] | None:
    """The games that a cell lists, or None if a word is unknown: "all but X" must not enter X."""
    return _listed(cell, known_games())


@lru_cache(maxsize=256)
def _listed(cell: str, known: GameNames) -> frozenset[str] | None:
    if len(cell) > CELL_LIMIT:
        return None
    if is_placeholder(cell) or folded(cell) in _NO:
        return frozenset()
    words = words_of(_BRACKETED.sub(_dropped_unless_meaningful, cell))
    text = " ".join(words)
    if _ALL.fullmatch(text):
        return frozenset(known.every)
    named = frozenset(games_among(words))
    unnamed = known.pattern.sub("", text).split()
    return named if named and _CONJUNCTIONS.issuperset(unnamed) else None


def read_games(cell: str) -> frozenset[str]:
    games = games_listed(cell)
    if games is None:
        raise Unreadable("unknown_game", cell)
    return games


def read_tick(cell: str, game: str, sheet_has_checks: bool) -> bool:
    mark = folded(cell).rstrip(".!").removesuffix(".0")
    if mark in _YES or mark in _CHECKS:
        return True
    if cell != "?" and (
        mark in _NO or is_placeholder(cell) or (sheet_has_checks and mark in _CROSSES)
    ):
        return False
    if games_listed(cell) == frozenset([game]):
        return True
    raise Unreadable("bad_tick", cell)


def yes_or_no(cell: str) -> bool | None:
    """None for a cell that says neither."""
    mark = folded(cell).rstrip(".!")
    if mark in _YES or mark in _CHECKS:
        return True
    return False if mark in _NO or mark in ("-", "–", "brak") else None


def is_check(cell: str) -> bool:
    return cell[:1] in _CHECKS


def is_tick(cell: str) -> bool:
    mark = folded(cell)
    return mark in _YES or mark in _CHECKS or mark in _CROSSES or mark in _NO


def is_no(cell: str) -> bool:
    return folded(cell) in _NO or is_placeholder(cell)


def _dropped_unless_meaningful(aside: re.Match[str]) -> str:
    """Drops a remark in brackets, unless it names a game or says no."""
    words = words_of(aside[0])
    telling = {"nie", "no", "not"}.intersection(words) or games_among(words)
    return aside[0] if telling else " "
