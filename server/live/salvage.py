"""What is left of a damaged log, and which damage this node has met."""

import logging
from collections.abc import Sequence

from engine.kinds import kind_of
from engine.refusal import Refusal
from server.live.snapshot import Snapshot
from server.store.interface import DamagedLog, Log

logger = logging.getLogger(__name__)


def rebuild(stream: str, log: Log) -> tuple[Snapshot, DamagedLog | None]:
    """The stream as it was before any damage, and that damage."""
    empty = Snapshot(kind_of(stream))
    damage = DamagedLog(stream, log.damaged) if log.damaged else None
    while True:
        rows = [row for row in log.rows if damage is None or row.seq < damage.event]
        try:
            return empty.after_rows(stream, rows)[0], damage
        except DamagedLog as earlier:
            damage = earlier


class DamageReports:
    """Damage is found only when a log is read, so each node keeps what it has found."""

    def __init__(self) -> None:
        self.found: dict[str, DamagedLog] = {}

    def report(self, damage: DamagedLog) -> Refusal:
        """Logs it the first time, and gives the refusal that names it."""
        known = self.found.get(damage.stream)
        if known is None or known.event != damage.event:
            logger.error("%s cannot be read: %s", damage.stream, str(damage))
            self.found[damage.stream] = DamagedLog(*damage.args)  # without its traceback
        return Refusal("damaged", str(damage))

    def forget(self, streams: Sequence[str] | None) -> None:
        for stream in list(self.found) if streams is None else streams:
            self.found.pop(stream, None)
