"""Rulings on a match that has no result yet: award it, play its game again, or move it."""

from engine.games import require_online
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.matches import results
from engine.tournament.state import Cup, Match, Tied, Won


def rule(
    draft: Draft, command: c.Walkover | c.Award | c.OrderReplay | c.SetVenue, signature: Signature
) -> None:
    cup, match = draft.cup(command.cup), draft.match(command.cup, command.match)
    if match.status == "finished":
        raise Refusal("already_decided", "the match has a result")
    match command:
        case c.OrderReplay():
            if not match.live or match.attempt != command.attempt:
                raise Refusal("stale", "that game is not being played now")
            draft.cancel_call(cup.id, match)
            draft.note(Note("replay", cup.id, signature, match=match.id))
        case c.SetVenue():
            if command.venue == "online":
                require_online(cup.setup.rules, draft.context)
            if match.status == "playing":
                raise Refusal("already_started", "order a replay first")
            draft.emit(e.VenueSet(cup.id, match.id, command.venue))
            if match.live:
                draft.cancel_call(cup.id, match)
            draft.note(Note("venue", cup.id, signature, match=match.id, text=command.venue))
        case c.Award():
            _require_awardable(cup, match, command)
            winner = command.winner
            if winner is None and not (match.tie_stands and cup.game.can_tie):
                raise Refusal("not_offered_here", "this match cannot end in a tie")
            winners = () if winner is None else (winner,)
            draft.note(Note("award", cup.id, signature, match=match.id, entries=winners))
            outcome = Tied("ruling") if winner is None else Won(winner, "ruling")
            results.award(draft, cup.id, match, outcome)
        case c.Walkover():
            _require_awardable(cup, match, command)
            results.walk_over(draft, cup.id, match, command.winner, signature)


def _require_awardable(cup: Cup, match: Match, command: c.Walkover | c.Award) -> None:
    players, seen = cup.players(match), command.seen
    if seen and (list(seen.players) != players or seen.started != (match.status == "playing")):
        raise Refusal("stale", "the match has changed since it was shown")
    if len(players) < 2 or command.winner not in (*players, None):
        raise Refusal("not_found", "the winner must be one of two known players")
