"""An extra game for two who have sat down at a free device, and so need not wait in line."""

from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament.draft import Draft
from engine.tournament.playing_on import offer, pairing
from engine.tournament.state import AtDevice, Wish


def play_here(draft: Draft, table: int, command: c.PlayHere) -> None:
    tournament, (first, second) = draft.tournament, command.players
    cups = [cup for cup in offer.open_cups(tournament) if cup.game.name == command.game]
    if first == second:
        raise Refusal("malformed", "a game needs two different players")
    if not cups:
        raise Refusal("not_offered_here", "no extra game of that kind is offered now")
    if table not in offer.spare_devices(tournament, command.game):
        raise Refusal("table_busy", "this table has a game, or does not serve that one")
    for entry in command.players:
        if draft.entry(entry).marks.remote or not offer.may_play(tournament, entry):
            raise Refusal("not_offered_here", "no extra game here is offered to that entry")
        offer.require_free(tournament, entry)
    for game in tournament.playing_on.games:  # left unreported at a wooden table
        if first in game.players or second in game.players:
            draft.call_off(game)
    cup = max(cups, key=lambda cup: (first in cup.entrants) + (second in cup.entrants))
    games, now = (command.game,), draft.context.now
    wishes = Wish(first, games, now), Wish(second, games, now)
    pairing.begin(draft, wishes, cup, None, AtDevice(table))
