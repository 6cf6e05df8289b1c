"""What the hub and its streams are given from outside."""

from collections.abc import Callable, Container
from typing import NamedTuple

from engine.job import Choice, Job
from engine.structs import Struct, Tagged
from server.live.batcher import StreamBatcher
from server.live.salvage import DamageReports
from server.store.interface import Store

OddsOf = Callable[[object], float | None]
"""Seat 0's chance of winning, given any stream's state. None if there is none to show."""


class GameServices(NamedTuple):
    """What server/games provides. server/node.py hands it in, as that folder imports this one."""

    missing: dict[str, str]
    """The games that cannot be played online on this machine, each with the reason."""
    odds: OddsOf
    choose: Callable[[Choice], Tagged]
    """A bot's move. It runs in a worker, so it must be importable."""


class Services(Struct, gc=True):
    """What all of a hub's streams share."""

    store: Store
    damage: DamageReports
    fresh_seed: Callable[[str], str]
    on_due: Callable[[], None]
    on_job: Callable[[str, Job], None]
    missing_games: Container[str]
    odds: OddsOf
    batcher: StreamBatcher
