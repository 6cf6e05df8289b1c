"""The reasons for which a command is refused, as codes that clients translate."""

from enum import StrEnum
from typing import Literal

from engine.structs import Struct

Code = Literal[
    # The connection
    "malformed",
    "too_large",
    "too_fast",
    "too_many",
    "unsupported_version",
    "storage_unavailable",
    "server_error",
    # Any stream
    "not_found",
    "forbidden",
    "bad_name",
    "damaged",
    # Rooms
    "friendly_closed",
    "room_full",
    "colour_taken",
    "already_started",
    "not_playing",
    "not_your_turn",
    "stale",
    "too_late",
    "no_offer",
    "already_offered",
    "not_offered_here",
    "paused",
    "no_calls_left",
    "cannot_take_back",
    "time_used",
    "illegal_move",
    # Tournaments
    "entries_closed",
    "too_few_players",
    "not_drawn",
    "already_drawn",
    "already_decided",
    "nothing_to_move",
    "place_fixed",
    "reseed_pending",
    "not_tied",
    "bad_invitation",
    "bad_card",
    "on_the_list",
    "already_entered",
    "match_in_sight",
    "result_reported",
    "not_decided",
    "no_late_place",
    "cannot_undo",
    "needs_judge",
    "bad_format",
    "device_in_use",
    "table_busy",
    # Files
    "bad_file",
    "already_here",
]


class MoveCode(StrEnum):
    """A game subclasses this for its own reasons to refuse a move. Its client translates them."""


class Refusal(Exception):
    """A command was turned down and changed nothing. The detail is English, for programmers."""

    def __init__(
        self, code: Code | MoveCode, detail: str = "", advice: Struct | None = None
    ) -> None:
        super().__init__(f"{code}: {detail}" if detail else code)
        self.code: Code | MoveCode = code
        self.detail = detail
        self.advice = advice
        """What would work instead, for a client to offer."""
