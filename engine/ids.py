"""The ids within a tournament. Each counts from 0, and is a plain number when stored or sent."""

from typing import NewType

from engine.structs import Number

EntryId = NewType("EntryId", Number)
CupId = NewType("CupId", Number)
MatchId = NewType("MatchId", Number)
"""Within one cup."""
PlaceId = NewType("PlaceId", Number)
"""Within one cup."""
