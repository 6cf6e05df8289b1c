"""Asking for an extra game, and the ways in which one ends."""

from engine.ids import EntryId
from engine.refusal import Refusal
from engine.room.commands import Cancellation, GameEnd, NoShow, Report
from engine.structs import Tagged
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.matches.table_numbers import Spot, is_at
from engine.tournament.people.roles import as_judge
from engine.tournament.playing_on import offer
from engine.tournament.state import ExtraGame, Wish

MOST_WAITING = 200


def serve(draft: Draft, command: c.PlayingOnCommand) -> None:
    now = draft.tournament.playing_on
    match command:
        case c.AskToPlay(games, named):
            _ask(draft, _subject(draft, named, command), games)
        case c.StopWaiting(named):
            entry = _subject(draft, named, command)
            if any(wish.entry == entry for wish in now.waiting):
                draft.emit(e.WishDropped(entry))
        case c.EndExtraGame(number):
            game = now.game(number)
            if not (game and _is_at(draft, game)):
                as_judge(draft, None, command)
            if game:
                draft.call_off(game)


def _is_at(draft: Draft, game: ExtraGame) -> bool:
    """Whether the sender is its shared device, or one of its players at a wooden table."""
    if game.device:
        return draft.tournament.table_of(draft.context.actor.person) == game.device.table
    return game.table is not None and draft.own_entry in game.players


def _subject(draft: Draft, named: EntryId | None, command: Tagged) -> EntryId:
    own = draft.own_entry
    if named is not None and named != own:
        as_judge(draft, None, command)
        draft.entry(named)
        return named
    if own is None:
        raise Refusal("forbidden", "enter the tournament first")
    return own


def _ask(draft: Draft, entry: EntryId, games: tuple[str, ...]) -> None:
    tournament, now = draft.tournament, draft.tournament.playing_on
    offered = offer.offered_games(tournament)
    if not (offered and set(games) <= set(offered) and offer.may_play(tournament, entry)):
        raise Refusal("not_offered_here", "no such extra game is offered to that entry")
    offer.require_free(tournament, entry)
    earlier = next((wish for wish in now.waiting if wish.entry == entry), None)
    if earlier is None and len(now.waiting) >= MOST_WAITING:
        raise Refusal("too_many", f"at most {MOST_WAITING} people wait for an extra game")
    if playing := now.game_of.get(entry):
        draft.call_off(playing)
    wish = Wish(entry, tuple(sorted(set(games))), earlier.since if earlier else draft.context.now)
    if wish != earlier:
        draft.emit(e.GameWished(wish))


def take_report(draft: Draft, report: Report) -> None:
    """Whoever came, and whose opponent did not, keeps their turn."""
    game = draft.tournament.playing_on.game(report.origin.attempt)
    if game is None or not isinstance(report.news, GameEnd | NoShow | Cancellation):
        return
    draft.emit(e.ExtraGameEnded(game.number))
    for wish in game.wishes:
        if report.news == NoShow(wish.entry):
            draft.emit(e.GameWished(wish))


def give_way_to_cups(draft: Draft) -> None:
    """A call takes its players and its table. Whoever is left over waits again, first in line."""
    for call in [event for event in draft.events if isinstance(event, e.Called)]:
        tournament, cup = draft.tournament, draft.cup(call.cup)
        players = cup.players(cup.matches[call.match])
        spot = call.table and Spot(call.table.number, call.table.shown)
        for game in tournament.playing_on.games:
            same_table = spot and is_at(tournament, game, cup.game.name, spot)
            same_device = call.device and game.device and call.device.table == game.device.table
            if same_table or same_device or any(entry in players for entry in game.players):
                draft.call_off(game)
                for wish in game.wishes:
                    draft.emit(e.GameWished(wish))


def drop_void_wishes(draft: Draft) -> None:
    tournament = draft.tournament
    offered = set(offer.offered_games(tournament)) if tournament.playing_on.waiting else set()
    for wish in tournament.playing_on.waiting:
        possible = offered.intersection(wish.games or offered)
        called = wish.entry in tournament.called_to
        if called or not (possible and offer.may_play(tournament, wish.entry)):
            draft.emit(e.WishDropped(wish.entry))
