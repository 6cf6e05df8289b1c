"""What a tournament knows. It is immutable, and each version shares its maps with the last."""

from engine.tournament.state.cup import Cup, CupSetup, CupStatus, FormatName, Reseed
from engine.tournament.state.entry import Entry, Marks, TableNumber
from engine.tournament.state.match import (
    Claim,
    DoubleWalkover,
    GameResult,
    How,
    Match,
    MatchOutcome,
    MatchStatus,
    Stage,
    Table,
    TimerState,
    Venue,
    WalkedOver,
    Won,
)
from engine.tournament.state.place import Drawn, Place, Source, Vacancy, WinnerOf
from engine.tournament.state.tournament import Checkpoint, Judge, MatchRef, Settings, Tournament

__all__ = [
    "Checkpoint",
    "Claim",
    "Cup",
    "CupSetup",
    "CupStatus",
    "DoubleWalkover",
    "Drawn",
    "Entry",
    "FormatName",
    "GameResult",
    "How",
    "Judge",
    "Marks",
    "Match",
    "MatchOutcome",
    "MatchRef",
    "MatchStatus",
    "Place",
    "Reseed",
    "Settings",
    "Source",
    "Stage",
    "Table",
    "TableNumber",
    "TimerState",
    "Tournament",
    "Vacancy",
    "Venue",
    "WalkedOver",
    "WinnerOf",
    "Won",
]
