"""The games of one match, and what follows when they are tied."""

from typing import Literal

from engine.ids import EntryId
from engine.seats import Seat
from engine.structs import Struct
from engine.tournament.state import Cup, GameResult, Match, Tied, Won

TIES_BEFORE_DECIDER = 2


class Series(Struct):
    """The first win takes the match. After one tie the players swap colours and play again.

    After two they play a deciding game, in which a tie counts for the favoured seat. Where there
    can be no such game, as at a real table or without a clock, a lot decides. Where a tie stands,
    there is only one game.
    """

    players: tuple[EntryId, ...]
    games: tuple[GameResult, ...]
    favoured: Seat | None
    tie_stands: bool
    first_by_pairing: EntryId | None

    @classmethod
    def of(cls, cup: Cup, match: Match) -> "Series":
        players, favoured = tuple(cup.players(match)), cup.game.favoured(cup.setup.rules)
        return cls(players, match.games, favoured, match.tie_stands, cup.first_by_pairing(match))

    @property
    def next_is_deciding(self) -> bool:
        return len(self.games) >= TIES_BEFORE_DECIDER

    def next_first(self, online: bool) -> EntryId | None:
        """Who must move first in the next game. None leaves it to age or to a lot."""
        if self.tie_stands:
            return self.first_by_pairing
        if not self.games or (online and self.next_is_deciding):
            return None
        return self._seated_in(self.games[-1])[1]

    def verdict(self) -> Won | Tied | Literal["another_game", "lot"]:
        """What follows from the game that has just ended."""
        last = self.games[-1]
        if last.winner is not None:
            return Won(last.winner, "played")
        if self.tie_stands:
            return Tied("played")
        if len(self.games) < TIES_BEFORE_DECIDER:
            return "another_game"
        if self.favoured is None or not last.online:
            return "lot"
        if len(self.games) == TIES_BEFORE_DECIDER:
            return "another_game"
        return Won(self._seated_in(last)[self.favoured], "tie_break")

    def _seated_in(self, game: GameResult) -> list[EntryId]:
        return sorted(self.players, key=lambda entry: entry != game.first)
