"""When a backup is due: after each round, and every few minutes in which something happens."""

import time
from collections.abc import Iterable

from engine.tournament.state import Cup, Tournament
from server.protocol.backups import BackupReason

EVERY_SECONDS = 300
LEAST_GAP_SECONDS = 5
"""Rounds that end closer together share a backup."""
RETRY_SECONDS = 60
REST = 20
"""After a backup the next waits this many times as long as it took, to spare the disk."""


class Schedule:
    def __init__(self, appends: int) -> None:
        self._started = time.time() * 1000
        self._progress: dict[str, tuple[int, int]] = {}
        """Each tournament's numbers of decided matches and of finished rounds."""
        self._round_ended = False
        self._saved_appends = appends
        self._saved_at = self._not_before = time.monotonic()

    def observe(self, tournaments: Iterable[Tournament]) -> None:
        for tournament in tournaments:
            decided = sum(cup.decided for cup in tournament.cups)
            known = self._progress.get(tournament.id)
            if known and known[0] == decided:
                continue
            rounds = sum(map(_finished_rounds, tournament.cups))
            self._progress[tournament.id] = decided, rounds
            # An old tournament that is only being looked at has finished no round today.
            before = known[1] if known else 0 if tournament.created > self._started else rounds
            self._round_ended |= rounds > before

    def due(self, appends: int) -> BackupReason | None:
        now = time.monotonic()
        if now < self._not_before:
            return None
        if self._round_ended:
            return "round"
        changed = appends != self._saved_appends
        return "timed" if changed and now - self._saved_at >= EVERY_SECONDS else None

    def saved(self, appends: int, took: float) -> None:
        self._round_ended, self._saved_appends = False, appends
        self._saved_at = time.monotonic()
        self._not_before = self._saved_at + max(LEAST_GAP_SECONDS, REST * took)

    def failed(self) -> None:
        self._not_before = time.monotonic() + RETRY_SECONDS


def _finished_rounds(cup: Cup) -> int:
    return sum(
        all(cup.matches[match].outcome is not None for match in matches)
        for matches in cup.rounds.values()
    )
