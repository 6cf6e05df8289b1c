"""What a tournament knows. It is immutable, and each version shares its maps with the last."""

from engine.tournament.state.category import MOST_DETAILS, Category, NamedCategory, Teams, Year
from engine.tournament.state.cup import Cup, CupSetup, CupStatus, FormatName, NoPairing, Reseed
from engine.tournament.state.device import AtDevice, Device, DeviceInvitation, Link
from engine.tournament.state.entry import MOST_TABLES, Entry, Listed, Marks, TableNumber
from engine.tournament.state.list_edit import LIST_EDITS_KEPT, ListEdit, ListEditKind, ListVersion
from engine.tournament.state.logo import MOST_LOGO_BYTES, Logo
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
    Tied,
    TimerState,
    Venue,
    WalkedOver,
    Won,
)
from engine.tournament.state.place import Drawn, Place, Source, Vacancy, WinnerOf
from engine.tournament.state.playing_on import ExtraGame, PlayingOn, Wish
from engine.tournament.state.tournament import Checkpoint, Judge, MatchRef, Settings, Tournament

__all__ = [
    "LIST_EDITS_KEPT",
    "MOST_DETAILS",
    "MOST_LOGO_BYTES",
    "MOST_TABLES",
    "AtDevice",
    "Category",
    "Checkpoint",
    "Claim",
    "Cup",
    "CupSetup",
    "CupStatus",
    "Device",
    "DeviceInvitation",
    "DoubleWalkover",
    "Drawn",
    "Entry",
    "ExtraGame",
    "FormatName",
    "GameResult",
    "How",
    "Judge",
    "Link",
    "ListEdit",
    "ListEditKind",
    "ListVersion",
    "Listed",
    "Logo",
    "Marks",
    "Match",
    "MatchOutcome",
    "MatchRef",
    "MatchStatus",
    "NamedCategory",
    "NoPairing",
    "Place",
    "PlayingOn",
    "Reseed",
    "Settings",
    "Source",
    "Stage",
    "Table",
    "TableNumber",
    "Teams",
    "Tied",
    "TimerState",
    "Tournament",
    "Vacancy",
    "Venue",
    "WalkedOver",
    "WinnerOf",
    "Wish",
    "Won",
    "Year",
]
