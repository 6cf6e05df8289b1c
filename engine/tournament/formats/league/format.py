"""The part of a `Format` that ranks by points and tie-breaks."""

from abc import abstractmethod
from collections.abc import Container, Sequence
from itertools import groupby

from engine.ids import EntryId, PlaceId
from engine.public_record import Signature
from engine.tournament import events as e
from engine.tournament.commands import BreakTie
from engine.tournament.draft import Draft
from engine.tournament.formats.interface import Dependents, Format, Standing
from engine.tournament.formats.league import podium
from engine.tournament.formats.league.cards import Cards, points_of
from engine.tournament.formats.scores import PLAYED, Ranking, Score, Sum, Term
from engine.tournament.state import Cup, Match


class League(Format):
    eliminates = False

    @abstractmethod
    def cards(self, cup: Cup) -> Cards:
        """Every entrant's card, in the order of the draw."""

    @abstractmethod
    def terms(
        self, cup: Cup, cards: Cards, points: dict[EntryId, float], entry: EntryId, /
    ) -> Sequence[list[Term]]:
        """For each of `tie_breaks`, what it adds up."""

    def struck_out(self, cup: Cup, cards: Cards) -> Container[EntryId]:
        return ()

    def is_played_out(self, cup: Cup) -> bool:
        return cup.decided == len(cup.matches) and cup.last_round >= (cup.setup.rounds or 0)

    def equals(self, cup: Cup) -> podium.Groups:
        return self._equals(cup, self._scores(cup))

    def go_on(self, draft: Draft, cup: Cup) -> None:
        if not self.is_played_out(cup):
            return
        groups = self.equals(cup)
        if not (cup.setup.judged and podium.ties(cup, groups)):
            podium.end(draft, cup, groups, draft.by_server, "")
        elif cup.status != "tied":
            draft.emit(e.FinalTied(cup.id))

    def break_tie(self, draft: Draft, cup: Cup, command: BreakTie, signature: Signature) -> None:
        if command.by == "replay":
            podium.play_off(draft, cup, self.equals(cup), signature)
        else:
            podium.end(draft, cup, self.equals(cup), signature, command.phrase)

    def strike_from_podium(self, draft: Draft, cup: Cup, entry: EntryId) -> None:
        """`go_on` fills the podium again."""
        draft.emit(e.Reopened(cup.id, cup.last_round))

    def can_change_pairs(self, cup: Cup, places: Sequence[PlaceId]) -> bool:
        """Two players of one match can change seats."""
        return len(set(places)) > 1

    def dependents(self, cup: Cup, match: Match) -> Dependents:
        """No pairing rests on a result. A play-off does, unless it is over and may yet hold."""
        later = [round_ for round_ in podium.play_off_rounds(cup) if round_ > match.round]
        if match.tie_stands:
            later = [n for n in later if any(m.outcome is None for m in cup.matches_in(n))]
        kept = min(later, default=cup.last_round + 1) - 1
        dropped = (n for round_, ids in cup.rounds.items() if round_ > kept for n in ids)
        return Dependents(frozenset(dropped), kept)

    def standings(self, cup: Cup) -> list[Standing]:
        """The podium, each with the matches that they won."""
        return [
            Standing(entry, rank, sum(match.winner == entry for match in cup.finished_by(entry)))
            for rank, entry in enumerate(cup.podium, 1)
        ]

    def ranking(self, cup: Cup) -> Ranking:
        if not cup.matches:
            return Ranking([], [], [])
        scores = self._scores(cup)
        groups = self._equals(cup, scores)
        ranks = {entry: rank for rank, entry in enumerate(cup.podium, 1)}
        for equals in groups:
            ranks |= dict.fromkeys((n for n in equals if n not in cup.podium), len(ranks) + 1)
        ties = podium.ties(cup, groups) if cup.status == "tied" else []
        return Ranking(scores, [ranks.get(score.entry) for score in scores], ties)

    def explain(self, cup: Cup, entry: EntryId) -> list[Sum]:
        cards = self.cards(cup)
        points = {n: points_of(card) for n, card in cards.items()}
        terms = zip(self.tie_breaks, self.terms(cup, cards, points, entry), strict=True)
        return [Sum(name, _total(each), each) for name, each in terms]

    def has_more_to_play(self, cup: Cup, entry: EntryId) -> bool:
        known = (cup.matches.get(n) for n in cup.playable_by_entry.get(entry, ()))
        return any(m and m.outcome is None and entry in cup.players(m) for m in known)

    def _scores(self, cup: Cup) -> list[Score]:
        cards = self.cards(cup)
        points = {entry: points_of(card) for entry, card in cards.items()}
        struck = self.struck_out(cup, cards)
        return [
            Score(
                entry,
                points[entry],
                tuple(map(_total, self.terms(cup, cards, points, entry))),
                tuple(card),
                entry in struck,
            )
            for entry, card in cards.items()
        ]

    def _equals(self, cup: Cup, scores: list[Score]) -> podium.Groups:
        over = self.is_played_out(cup)

        def has_a_rank(score: Score) -> bool:
            if score.struck_out or score.entry in cup.disqualified:
                return False
            if score.entry in cup.left:
                return any(line.kind in PLAYED for line in score.card)
            # Whoever came and found no opponent has done all that they could.
            return not over or any(x.kind in PLAYED or x.kind == "walkover_won" for x in score.card)

        def merit(score: Score) -> tuple[float, tuple[float, ...]]:
            return score.points, score.tie_breaks

        ranked = sorted(filter(has_a_rank, scores), key=merit, reverse=True)
        return [[score.entry for score in equals] for _, equals in groupby(ranked, key=merit)]


def _total(terms: list[Term]) -> float:
    return sum([term.value for term in terms if term.counted], 0.0)
