"""What a cup says of one of its games. The room's own log ends before any ruling on its result."""

from typing import NamedTuple

from engine.ids import EntryId, MatchId
from engine.tournament.state import Cup


class InCup(NamedTuple):
    round: int | None
    voided: bool = False
    awarded_to: EntryId | None = None
    """The winner of its match by a ruling, if this game had decided that match."""


def in_cup(cup: Cup, match_id: MatchId, attempt: int) -> InCup:
    match = cup.matches.get(match_id)
    if match is None:  # a correction has dropped its round
        return InCup(None, voided=True)
    round_ = match.round - cup.first_round + 1
    if match.live and match.attempt == attempt:
        return InCup(round_)
    game = next((game for game in match.games if game.attempt == attempt), None)
    if game is None or (game.winner is None and not game.tied):
        return InCup(round_, voided=True)
    # A tie stands whoever is given the match.
    overruled = not game.tied and match.how in ("ruling", "walkover")
    return InCup(round_, awarded_to=match.winner if overruled else None)
