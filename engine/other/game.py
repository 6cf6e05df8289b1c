"""A game that the organiser names. Its players sit at real tables, and report the result."""

from typing import Annotated, Any, NoReturn

from msgspec import Meta

from engine.game import Game, Title
from engine.refusal import Refusal
from engine.structs import Struct

NAME_LIMIT = 40


class OtherRules(Struct, tag_field="game", tag="other"):
    name: Annotated[str, Meta(max_length=NAME_LIMIT)]
    ties: bool = False
    minutes: Annotated[int, Meta(ge=1, le=600)] = 15
    """How long a game takes, for the plan of the day."""


class OtherGame(Game[OtherRules, Any, Any, Any]):
    """Cups of one name are of one game, and share its tables and its head judge."""

    moves = ()

    def __init__(self, rules: OtherRules) -> None:
        self.name = f"other:{rules.name}"
        self.title = Title(rules.name, rules.name)
        self.can_tie = rules.ties
        self.typical_minutes = rules.minutes

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Refusal("not_offered_here", "this game is played at real tables only")

    start = turn = decide = move_behind = apply = undoable = outcome = view = _refuse
