"""Checks the steps of an undoing: it may put back only what the cup really had before."""

from msgspec.structs import asdict

from engine.tournament import events as e
from engine.tournament.formats.knockout import final
from engine.tournament.state import Cup, Drawn, Match
from server.files.records import tournament as r
from server.verify.findings import Altered, require


class History:
    """Every result, source of a place and podium that a cup has had."""

    def __init__(self) -> None:
        self._seen: set[object] = set()

    def add(self, cup: Cup, event: e.Event, where: str, undoing: bool) -> None:
        """Given the cup after an event. What an undoing restores must have been added before."""
        facts = _facts(cup, event)
        restoring = e.ResultRestored | e.Rewound | e.LotsKept | e.FinalReplayed
        if undoing and isinstance(event, restoring | e.RoundsSet | e.SatOut):
            require(facts <= self._seen, where, "it puts back something that the cup never had")
        self._seen |= facts

    def require_sound(self, cup: Cup, where: str) -> None:
        """Given the cup after a whole undoing."""
        drawn = (place.source for place in cup.places.values())
        entries = {source.entry for source in drawn if isinstance(source, Drawn)}
        placed = entries == set(cup.entrants) or cup.setup.format == "swiss"
        require(placed, where, "it leaves an entrant without a place")
        for match in cup.matches.values():
            stands = not match.started or _result(cup, match) in self._seen
            require(stands, where, f"it leaves match {match.id} with players who never played it")

    def require_podium(self, cup: Cup, step: r.CupEnded, where: str) -> None:
        seen = (step.podium, _all_results(cup)) in self._seen
        require(seen, where, "these results never gave that podium")


def event_of(cup: Cup, step: r.Step, where: str) -> e.Event:
    match step:
        case r.Voided(match):
            found = cup.matches[match]
            require(found.live or found.started, where, "the match has nothing to void")
            return e.Voided(cup.id, match, found.in_room)
        case r.Reopened(last_round):
            return e.Reopened(cup.id, last_round)
        case r.Rewound():
            return e.Rewound(cup.id, **asdict(step))
        case r.ResultRestored(match, games, outcome):
            return e.ResultRestored(cup.id, match, games, outcome)
        case r.LotsKept(orders):
            return e.LotsKept(cup.id, orders)
        case r.FinalReplayed(matches) if cup.setup.format != "knockout":
            return e.FinalReplayed(cup.id, matches=matches)
        case r.FinalReplayed():
            require(final.is_played_out(cup), where, "the final is not over")
            return final.next_round(cup)
        case r.CupEnded(podium):
            return e.CupEnded(cup.id, podium)
    raise Altered(where, "no undoing has such a step")


def _facts(cup: Cup, event: e.Event) -> set[object]:
    match event:
        case e.MatchEvent():
            return {_result(cup, cup.matches[event.match])}
        case e.CupEnded():
            return {(cup.podium, _all_results(cup))}
        case e.RoundsSet() | e.SatOut():
            return {("rounds", cup.setup.rounds), *(("out", each) for each in cup.sitting_out)}
        case e.LotsKept():
            return {("lot", order) for order in cup.podium_lots}
        case e.MatchesAdded() | e.JoinedLate() | e.Reseeded():
            sources = {(n, place.source) for n, place in cup.places.items()}
            pairs = {(match.id, match.places) for match in cup.matches.values()}
            return {*sources, *pairs, *cup.entrants}
    return set()


def _result(cup: Cup, match: Match) -> object:
    return match.id, tuple(cup.players(match)), match.games, match.outcome


def _all_results(cup: Cup) -> frozenset[object]:
    return frozenset(_result(cup, match) for match in cup.matches.values())
