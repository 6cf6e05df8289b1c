"""Applies the events of extra games."""

from msgspec.structs import replace

from engine.tournament import events as e
from engine.tournament.state import PlayingOn, Tournament


def played_on(tournament: Tournament, event: e.OfPlayingOn) -> Tournament:
    rooms = tournament.rooms
    if isinstance(event, e.ExtraGameBegun) and (game := event.game).table is None:
        rooms = rooms.insert(tournament.extra_room(game.number), (game.cup, game.players))
    return replace(tournament, playing_on=_applied(tournament.playing_on, event), rooms=rooms)


def _applied(now: PlayingOn, event: e.OfPlayingOn) -> PlayingOn:
    match event:
        case e.GameWished(wish):
            waiting = (*(each for each in now.waiting if each.entry != wish.entry), wish)
            return replace(now, waiting=tuple(sorted(waiting, key=lambda each: each.since)))
        case e.WishDropped(entry):
            return replace(now, waiting=tuple(each for each in now.waiting if each.entry != entry))
        case e.ExtraGameBegun(game):
            return PlayingOn(
                waiting=tuple(each for each in now.waiting if each.entry not in game.players),
                games=(*now.games, game),
                games_made=game.number + 1,
                met=now.met.insert(frozenset(game.players)),
                game_of=now.game_of.update(dict.fromkeys(game.players, game)),
            )
        case e.ExtraGameEnded(number):
            (ended,) = (each for each in now.games if each.number == number)
            return replace(
                now,
                games=tuple(each for each in now.games if each is not ended),
                game_of=now.game_of.discard(ended.players[0]).discard(ended.players[1]),
            )
