"""The JSON bodies of the answers about backups."""

from typing import Literal

from engine.structs import Struct

BackupReason = Literal["timed", "round", "manual", "uploaded", "before_restore"]
BackupProblem = Literal["no_room", "too_large", "failed"]


class Backup(Struct):
    id: str
    at: int
    """Unix milliseconds at which it was made, or uploaded."""
    reason: BackupReason
    bytes: int


class BackupList(Struct):
    available: bool
    """False on Redis, which makes its own."""
    backups: list[Backup]
    """The newest first."""
    problem: BackupProblem | None
    """Why the last backup was not made."""
    restored: int
    """Unix milliseconds of the last restore, or 0."""


class TournamentSize(Struct):
    people: int
    results: int


class TournamentDifference(Struct):
    name: str
    now: TournamentSize | None
    """None if the server lacks it, or cannot read it."""
    then: TournamentSize | None
    """The same for the backup."""
    games: int
    """How many of its games would go back, or be removed."""


class RestorePreview(Struct):
    tournaments: list[TournamentDifference]
    """Those that a restore would change."""
    friendly_games: int
    """How many would go back, or be removed."""
    damaged: int
    """How many of the backup's games and tournaments cannot be read."""
