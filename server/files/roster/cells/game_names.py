"""The games that a list may name: Plansza's own, and the other games of its tournament."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from engine.games import GAMES
from server.files.roster.cells.words import words_of


class GameNames:
    def __init__(self, others: Mapping[str, str]) -> None:
        """`others` gives each further game's title by its name."""
        self.every = (*(game.name for game in GAMES), *others)
        spelt = ((name, " ".join(words_of(title))) for name, title in others.items())
        # The longest go first, as one title may begin with another.
        longest_first = sorted(spelt, key=lambda each: -len(each[1]))
        spellings = {name: re.escape(words) for name, words in longest_first if words}
        spellings |= {game.name: game.spellings for game in GAMES}
        self._by_group = {f"game{n}": name for n, name in enumerate(spellings)}
        self.pattern = re.compile(
            "|".join(
                rf"\b(?P<{group}>{spellings[name]})\b" for group, name in self._by_group.items()
            )
        )

    def among(self, text: str) -> set[str]:
        return {self._by_group[str(match.lastgroup)] for match in self.pattern.finditer(text)}


_OWN = GameNames({})
# Nearly every guess about a list's layout asks whether a cell names a game, so the names are the
# context of a whole reading, and no argument.
_known = ContextVar("game_names", default=_OWN)
known_games = _known.get


@contextmanager
def also_knowing(others: Mapping[str, str]) -> Iterator[None]:
    before = _known.set(GameNames(others) if others else _OWN)
    try:
        yield
    finally:
        _known.reset(before)
