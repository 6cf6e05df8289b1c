"""The extra games as watchers see them."""

from engine.ids import CupId, EntryId
from engine.structs import Struct
from engine.tournament.playing_on.offer import offered_games
from engine.tournament.state import AtDevice, Tournament


class WishView(Struct):
    entry: EntryId
    games: tuple[str, ...]


class ExtraGameView(Struct):
    number: int
    cup: CupId
    players: tuple[EntryId, EntryId]
    table: int | None
    room: str | None
    device: AtDevice | None


class PlayingOnView(Struct):
    offered: list[str]
    waiting: list[WishView]
    games: list[ExtraGameView]


def playing_on_view(tournament: Tournament) -> PlayingOnView:
    now = tournament.playing_on
    games = [
        ExtraGameView(
            game.number,
            game.cup,
            game.players,
            game.label or game.table,
            None if game.table else tournament.extra_room(game.number),
            game.device,
        )
        for game in now.games
    ]
    waiting = [WishView(wish.entry, wish.games) for wish in now.waiting]
    return PlayingOnView(offered_games(tournament), waiting, games)
