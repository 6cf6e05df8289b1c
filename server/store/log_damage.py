"""Finds altered and lost events in one log, from any store."""

from collections.abc import Sequence

from server.store.interface import DamagedLog, Log, Row


def examine(found: Sequence[Row | None], after: int, head: int) -> Log:
    """Checks that a log's rows run up to its head. None is a row that fails its checksum."""
    first = head - len(found) + 1  # a trimmed log starts late
    if found and found[0]:
        first = min(first, found[0].seq)
    rows = [row for row in found if row]
    expected = max(first, after + 1) if found else after + 1
    for row in found:
        if row is None or row.seq != expected or expected > head:
            return Log(rows, head, expected)
        expected += 1
    return Log(rows, head, expected if expected <= head else None)


def whole(stream: str, log: Log) -> list[Row]:
    if log.damaged:
        raise DamagedLog(stream, log.damaged)
    return log.rows
