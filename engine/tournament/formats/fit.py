"""Whether a format and its rounds suit a field, and if not, the nearest setting that does."""

from typing import Literal

from engine.refusal import Refusal
from engine.structs import Struct
from engine.tournament.formats.registry import format_named
from engine.tournament.formats.swiss.format import most_rounds, suggested_rounds
from engine.tournament.state import CupSetup, FormatName


class Advice(Struct):
    why: Literal["too_many_players", "too_many_rounds", "rounds_not_chosen"]
    most: int | None
    """The limit of players or of rounds that was passed."""
    format: FormatName
    rounds: int | None

    def refusal(self) -> Refusal:
        reason = {
            "too_many_players": f"this format takes at most {self.most} players",
            "too_many_rounds": f"so many players can be paired for at most {self.most} rounds",
            "rounds_not_chosen": "only a Swiss cup has a chosen number of rounds",
        }[self.why]
        nearest = self.format + ("" if self.rounds is None else f" with {self.rounds} rounds")
        return Refusal("bad_format", f"{reason}; the nearest that works is {nearest}", self)


def advice_for(setup: CupSetup, players: int | None) -> Advice | None:
    """None if the setting works. A field that is not known yet may be of any size."""
    most, swiss = format_named(setup.format).most_players, format_named("swiss").most_players
    if players is not None and players > most:
        if players > swiss:
            return Advice("too_many_players", most, "knockout", None)
        return Advice("too_many_players", most, "swiss", suggested_rounds(players))
    if setup.rounds is None:
        return None
    if setup.format != "swiss":
        return Advice("rounds_not_chosen", None, setup.format, None)
    allowed = most_rounds(swiss if players is None else players)
    return Advice("too_many_rounds", allowed, "swiss", allowed) if setup.rounds > allowed else None
