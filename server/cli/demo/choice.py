"""What the demo was asked to play, and whether that can be played."""

from typing import Literal, NamedTuple

import msgspec

from engine.games import Rules, game_of
from engine.seats import MOST_SEATS
from engine.tournament.formats.fit import advice_for
from engine.tournament.formats.registry import format_named
from engine.tournament.state import CupSetup, FormatName
from server.errors import UserError
from server.games.extras import Json, extras_of


class Choice(NamedTuple):
    """Its methods raise a UserError if the settings do not suit the game or the players."""

    game: str
    rule_set: str | None
    players: int
    format: FormatName | Literal["friendly"]
    rounds: int | None

    def _rules(self) -> Json:
        extras = extras_of(self.game)
        if why := extras.missing():
            raise UserError(f"{self.game} cannot be played online here: {why}")
        if self.rule_set is None:
            return {"game": self.game}
        if self.rule_set not in extras.rule_sets:
            known = ", ".join(extras.rule_sets) or "none"
            raise UserError(f"{self.game} has no rules named {self.rule_set!r}; it has {known}")
        return {"game": self.game, **extras.rule_sets[self.rule_set]}

    def friendly_rules(self) -> Json:
        if self.rounds is not None:
            raise UserError("a friendly game has no rounds")
        rules: Rules = msgspec.convert(self._rules(), Rules)
        game = game_of(rules)
        most = game.seat_count(game.with_seat_count(rules, MOST_SEATS))
        if self.players > most:
            raise UserError(f"a friendly game by these rules has at most {most} players")
        seated: Json = msgspec.to_builtins(game.with_seat_count(rules, self.players))
        return seated

    def cup_setup(self) -> Json:
        assert self.format != "friendly"
        own = format_named(self.format).outline(self.players, None).rounds
        setup = {
            "rules": self._rules(),
            "judged": False,
            "venue": "online",
            "format": self.format,
            "rounds": None if self.rounds == own else self.rounds,
        }
        if advice := advice_for(msgspec.convert(setup, CupSetup), self.players):
            raise UserError(advice.refusal().detail)
        return setup
