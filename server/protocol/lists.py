"""The views of the two streams that list other streams: `lobby` and `console`."""

from engine.room.view import RoomSummary
from engine.structs import Struct
from engine.tournament.views.view import TournamentSummary

# These two are decoded from stored summaries, to which a newer node may have added fields.


class RoomListing(RoomSummary, forbid_unknown_fields=False):
    watching: int = 0


class TournamentListing(TournamentSummary, forbid_unknown_fields=False):
    watching: int = 0


class LobbyView(Struct):
    tournaments: list[TournamentListing]
    rooms: list[RoomListing]
    friendly_games: bool
    """False while the organiser has closed them."""


class ConsoleView(Struct):
    tournaments: list[TournamentListing]
    unlisted: list[TournamentListing]
    rooms: list[RoomListing]
    """Friendly games only, as in `unlisted_rooms`."""
    unlisted_rooms: list[RoomListing]
    friendly_games: bool


class ListYou(Struct):
    """A list has no private part."""
