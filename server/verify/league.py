"""The steps and rulings that only a Swiss cup or a round robin has."""

from engine.public_record import Note
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.league import podium
from engine.tournament.formats.league.format import League
from engine.tournament.formats.registry import format_of
from engine.tournament.formats.swiss import rounds
from engine.tournament.formats.swiss.pairing import Costs, Field, Pairing, best_pairing, seated
from engine.tournament.rulings import swiss_rounds
from engine.tournament.state import Cup
from server.files.records import tournament as r
from server.verify.findings import Altered, require, require_same

_SOURCE = "the results so far give"


def follow(draft: Draft, cup: Cup, step: r.Step, where: str, undoes: bool) -> None:
    """A step that follows from the results, or else, if it `undoes`, from an undoing."""
    require(cup.setup.format == "swiss", where, "only a Swiss cup has that")
    match step:
        case r.RoundPaired(round_) if round_ > 1:
            draft.emit(_checked_pairing(cup, step, where))
        case r.PairingStopped(why):
            _require_stopped(cup, step, where)
            rounds.stop(draft, cup, why)
        case r.RoundsSet(count):
            ends = cup.no_pairing and count == cup.last_round
            require(ends or undoes, where, "the record has no ruling for this")
            draft.emit(e.RoundsSet(cup.id, count))
        case r.SatOut(entry, round_, out) if undoes:
            draft.emit(e.SatOut(cup.id, entry, round_, out))
        case _:
            format_of(cup).mend(draft, cup)


def rule(draft: Draft, cup: Cup, note: Note, where: str) -> None:
    signature, round_ = note.signature, note.round or 0
    match note.kind:
        case "round_dropped":
            format_of(cup).mend(draft, cup)
        case "paired_again" | "rematch_allowed":
            again = c.PairRound(cup.id, round_, note.kind == "rematch_allowed")
            swiss_rounds.pair_round(draft, again, signature)
        case "rounds_set":
            swiss_rounds.set_rounds(draft, c.SetRounds(cup.id, round_), signature)
        case "sit_out" | "back_in":
            sit = c.SitOut(cup.id, note.entries[0], round_, note.kind == "sit_out")
            swiss_rounds.sit_out(draft, sit, signature)
        case "play_off":
            podium.play_off(draft, cup, equals(cup, where), signature)
        case "podium_lot":
            ties = podium.ties(cup, equals(cup, where))
            require(ties, where, "nobody is level for the podium")
            podium.draw_lot(draft, cup, ties[0], signature, note.lot.phrase if note.lot else "")


def equals(cup: Cup, where: str) -> podium.Groups:
    league = format_of(cup)
    if not (isinstance(league, League) and league.is_played_out(cup)):
        raise Altered(where, "the last round is not over")
    return league.equals(cup)


def _checked_pairing(cup: Cup, step: r.RoundPaired, where: str) -> e.RoundPaired:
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


def _require_stopped(cup: Cup, step: r.PairingStopped, where: str) -> None:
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
