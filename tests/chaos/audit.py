"""Compares the moves that players saw acknowledged with the stored logs."""

from collections import Counter, defaultdict
from typing import NamedTuple


class Acknowledged(NamedTuple):
    room: str
    command_id: str
    move: dict


def _is_move(event, move):
    """Whether the event is that move. A roll has nothing to compare but its id."""
    stored = event["move"] if event["type"] == "began" else event["play"]
    return all(stored.get(field) == value for field, value in move.items() if field != "type")


def audit(acknowledged, logs):
    """`logs` has each stream's `[command key, event]` pairs, as an export does."""
    moves, figures = defaultdict(list), Counter(lost=0, doubled=0, flagged_by_downtime=0)
    for stream, log in logs.items():
        for key, event in log:
            if event["type"] in ("moved", "began") and key:
                moves[stream, key.rpartition(":")[2]].append(event)
            # These players answer at once, so only downtime can run a clock out.
            played_for_them = event["type"] == "moved" and event["play"].get("auto")
            lost_on_time = event["type"] == "ended" and event["outcome"]["reason"] in (
                "time",
                "no_show",
                "absence",
            )
            figures["flagged_by_downtime"] += bool(played_for_them or lost_on_time)
    for room, command_id, move in acknowledged:
        stored = moves.pop((room, command_id), [])
        figures["lost"] += not any(_is_move(event, move) for event in stored)
        figures["doubled"] += len(stored[1:])
    # Every command was sent until it was answered, so any other move was stored and yet refused.
    figures["doubled"] += sum(map(len, moves.values()))
    return {"acknowledged": len(acknowledged), **figures}
