"""What a cup needs to know of Jenga."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from engine.game import TurnTimer
from engine.record import Record


class Rules(Record, tag_field="game", tag="jenga"):
    choose_seconds: Annotated[int, Meta(ge=1, le=3600)] | None = 180
    warning_seconds: Annotated[int, Meta(ge=1, le=600)] = 10


class Jenga:
    name = "jenga"
    can_tie = False
    youngest_starts = True
    refereed = True
    typical_minutes = 10

    def relaxed(self, rules: Rules) -> Rules:
        return replace(
            rules, choose_seconds=rules.choose_seconds and min(2 * rules.choose_seconds, 3600)
        )

    def table_timer(self, rules: Rules) -> TurnTimer | None:
        if rules.choose_seconds is None:
            return None
        warning = rules.warning_seconds * 1000
        return TurnTimer(rules.choose_seconds * 1000 + warning, warning)
