"""Checks a recorded Swiss pairing: no other may have been better."""

from engine.tournament import events as e
from engine.tournament.formats.swiss import rounds
from engine.tournament.formats.swiss.pairing import Costs, Field, Pairing, best_pairing, seated
from engine.tournament.state import Cup
from server.files.records import tournament as r
from server.verify.findings import Altered, require, require_same

_SOURCE = "the results so far give"


def checked_pairing(cup: Cup, step: r.RoundPaired, where: str) -> e.RoundPaired:
    """Of two pairings that are equal under every rule, either is right."""
    require(rounds.is_due(cup), where, "no round is to be paired now")
    field, found = rounds.field_of(cup), Pairing(step.pairs, step.bye)
    best = best_pairing(field)
    if best is None:
        raise Altered(where, "every pairing has a rematch, and no ruling allows one")
    if found != best and _cost(field, found) != _cost(field, best):
        require_same(where, "", found, best, _SOURCE)
    players = {player.entry: player for player in field.players}
    pairs = seated(field, [(players[a], players[b]) for a, b in found.pairs])
    require_same(where, "pairs", found.pairs, pairs, _SOURCE)
    return rounds.paired(cup, field.round, found)


def require_stopped(cup: Cup, step: r.PairingStopped, where: str) -> None:
    require(rounds.is_due(cup), where, "no round is to be paired now")
    field = rounds.field_of(cup)
    require((len(field.players) < 2) == (step.why == "too_few_players"), where, "that is not why")
    if step.why == "rematch_needed":
        require(best_pairing(field) is None, where, "there was a pairing without a rematch")


def _cost(field: Field, pairing: Pairing) -> int | None:
    """None if it is no pairing of this field."""
    index = {player.entry: n for n, player in enumerate(field.players)}
    bye = [] if pairing.bye is None else [pairing.bye]
    if sorted([*(entry for pair in pairing.pairs for entry in pair), *bye]) != sorted(index):
        return None
    edges = {(min(index[a], index[b]), max(index[a], index[b])) for a, b in pairing.pairs}
    edges.update((index[entry], len(index)) for entry in bye)
    costs = [cost for a, b, cost in Costs(field).edges() if (a, b) in edges]
    return sum(costs) if len(costs) == len(edges) else None
