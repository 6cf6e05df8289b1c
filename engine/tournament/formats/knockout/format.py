"""The knockout as a `Format`."""

from collections import Counter
from collections.abc import Sequence

from engine.game import Title
from engine.ids import EntryId, MatchId, PlaceId
from engine.public_record import Lot, Signature
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.commands import BreakTie
from engine.tournament.draft import Draft
from engine.tournament.formats.interface import Dependents, Format, Outline, Standing
from engine.tournament.formats.knockout import bracket, final, late_entry, ranking
from engine.tournament.formats.knockout.bracket import BRANCHES, PRELIMINARY
from engine.tournament.formats.scores import Ranking
from engine.tournament.state import Cup, Drawn, Match


class Knockout(Format):
    title = Title("System pucharowy", "Knockout")

    def outline(self, players: int, rounds: int | None) -> Outline:
        if players < BRANCHES:
            return Outline(1, 1, 1, [1])
        sizes = [size for size in bracket.round_sizes(players) if size]
        return Outline(len(sizes) + 1, 1 if sizes else 2, len(sizes) + 2, [*sizes, 1, 1, 1])

    def open(self, cup: Cup, order: Sequence[EntryId]) -> e.Drawn:
        return bracket.build(cup, order)

    def go_on(self, draft: Draft, cup: Cup) -> None:
        final.settle(draft, cup)

    def break_tie(self, draft: Draft, cup: Cup, command: BreakTie, signature: Signature) -> None:
        if command.by == "replay":
            final.play_again(draft, cup, signature)
        else:
            final.end(draft, cup, signature, command.phrase)

    def require_late_entries_open(self, cup: Cup) -> None:
        matches = cup.matches_in(final.first_round(cup))
        if cup.status != "running" or any(m.started and not cup.is_unopposed(m) for m in matches):
            raise Refusal("no_late_place", "the final has begun")

    def admit(self, draft: Draft, cup: Cup, entry: EntryId) -> Lot | None:
        return late_entry.admit(draft, cup, entry)

    def reseedable_rounds(self, cup: Cup) -> list[int]:
        """The final has no pairs to draw."""
        return [round_ for round_ in sorted(cup.rounds) if round_ < final.first_round(cup)]

    def reseedable(self, cup: Cup, round_: int) -> list[PlaceId]:
        """A bye counts as a place in the preliminary round too."""
        if round_ not in self.reseedable_rounds(cup):
            return []
        finalists = final.places(cup)
        return sorted(
            n
            for n, place in cup.places.items()
            if (place.round == round_ and n not in finalists)
            or (round_ == PRELIMINARY and isinstance(place.source, Drawn))
        )

    def can_change_pairs(self, cup: Cup, places: Sequence[PlaceId]) -> bool:
        in_several_matches = len({cup.places[place].matches for place in places}) > 1
        return in_several_matches and not set(places) <= set(final.places(cup))

    def dependents(self, cup: Cup, match: Match) -> Dependents:
        """The winner's path to the final, and any round in which the final is played again."""
        kept = max(match.round, final.first_round(cup))
        matches: set[MatchId] = {n for r, ids in cup.rounds.items() if r > kept for n in ids}
        while fed := cup.fed_by(match):
            matches.update(fed)
            match = cup.matches[fed[0]]
        return Dependents(frozenset(matches), kept)

    def standings(self, cup: Cup) -> list[Standing]:
        return final.standings(cup)

    def ranking(self, cup: Cup) -> Ranking:
        return ranking.ranking(cup)

    def has_more_to_play(self, cup: Cup, entry: EntryId) -> bool:
        """A finalist plays the whole final, and anybody else until they lose."""
        if finals := [match for match in final.matches(cup) if entry in cup.players(match)]:
            return any(match.outcome is None for match in finals)
        return all(match.winner == entry for match in cup.finished_by(entry))

    def remaining(self, cup: Cup) -> list[int]:
        """The final's matches share their players, so each is a group of its own."""
        unplayed = [match for match in cup.matches.values() if match.outcome is None]
        by_round = Counter(match.round for match in unplayed if match.stage == "knockout")
        return [*by_round.values(), *(1 for match in unplayed if match.stage == "final")]
