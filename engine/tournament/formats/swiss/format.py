"""The Swiss system as a `Format`."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from engine.game import Title
from engine.ids import EntryId, MatchId, PlaceId
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.apply.structure import drop_from_round
from engine.tournament.draft import Draft
from engine.tournament.formats.interface import Outline
from engine.tournament.formats.league.cards import Cards
from engine.tournament.formats.league.format import League
from engine.tournament.formats.scores import Term
from engine.tournament.formats.swiss import cards, rounds
from engine.tournament.state import Cup

FEWEST_SUGGESTED = 5


def most_rounds(players: int) -> int:
    """The rounds that can always be paired without a rematch, if nobody leaves."""
    return (players + 1) // 2


def suggested_rounds(players: int) -> int:
    """Enough that at most one player can win every game."""
    return min(most_rounds(players), max(FEWEST_SUGGESTED, (players - 1).bit_length()))


class Swiss(League):
    title = Title("System szwajcarski", "Swiss system")
    most_players = 500
    tie_breaks = ("median_buchholz", "buchholz", "wins")
    waits_for_slowest = True

    def outline(self, players: int, rounds: int | None) -> Outline:
        count = rounds or suggested_rounds(players)
        return Outline(count, count - players % 2, count, [players // 2] * count)

    def open(self, cup: Cup, order: Sequence[EntryId]) -> e.Drawn:
        first = rounds.paired(cup, 1, rounds.in_order(order))
        layout = (*first.pairs, *([] if first.bye is None else [(first.bye,)]))
        return e.Drawn(cup.id, layout, places=first.places, matches=first.matches)

    def round_count(self, cup: Cup) -> int | None:
        return cup.setup.rounds

    def mend(self, draft: Draft, cup: Cup) -> None:
        for entry, round_ in sorted(cup.sitting_out):
            if entry in cup.left and round_ > cards.rounds_begun(cup):
                draft.emit(e.SatOut(cup.id, entry, round_, False))
        rounds.mend_waiting_round(draft, draft.cup(cup.id))

    def go_on(self, draft: Draft, cup: Cup) -> None:
        """A worker pairs the next round. Without a judge, a cup that cannot be paired ends."""
        if rounds.is_due(cup) and len(rounds.players_of(cup, cup.last_round + 1)) < 2:
            rounds.stop(draft, cup, "too_few_players")
        if draft.cup(cup.id).no_pairing not in (None, "failed") and not cup.setup.judged:
            draft.emit(e.RoundsSet(cup.id, cup.last_round))
        super().go_on(draft, draft.cup(cup.id))

    def require_late_entries_open(self, cup: Cup) -> None:
        if cup.status != "running" or cards.rounds_begun(cup) == cup.setup.rounds:
            raise Refusal("no_late_place", "the last round has begun")
        if len(cup.entrants) >= self.most_players:
            raise Refusal("no_late_place", f"a Swiss cup has at most {self.most_players} players")

    def admit(self, draft: Draft, cup: Cup, entry: EntryId) -> None:
        draft.emit(e.JoinedLate(cup.id, entry))

    def reseedable_rounds(self, cup: Cup) -> list[int]:
        return [cards.rounds_paired(cup)] if cup.matches else []

    def reseedable(self, cup: Cup, round_: int) -> list[PlaceId]:
        return cards.places_in(cup, round_) if round_ == cards.rounds_paired(cup) else []

    def is_drawn_by_lot(self, round_: int) -> bool:
        return round_ == 1

    def change_to_undo(self, before: Cup, after: Cup, now: Cup) -> Cup:
        """Hides from the undoing what `mend` did to the pairs, as it will mend them again."""
        kept = cards.rounds_paired(after) if _in_round_one(before) == _in_round_one(after) else 0
        if kept < cards.rounds_begun(before):
            raise Refusal("cannot_undo", "that round has been paired again")
        if not kept:
            before = replace(
                before, places=after.places, matches=after.matches, rounds=after.rounds
            )
        elif kept < cards.rounds_paired(before):
            before = drop_from_round(before, kept + 1)
        moved = (p.round for n, p in before.places.items() if p.source != after.places[n].source)
        if min(moved, default=now.last_round) < cards.rounds_begun(now):
            raise Refusal("cannot_undo", "a later round has begun")
        for entry in set(after.entrants).difference(before.entrants).intersection(now.entrants):
            begun = cards.rounds_begun(now)
            in_play = any(x.kind != "missed" for x in cards.cards(now)[entry][:begun])
            if in_play or (not begun and len({*rounds.players_of(now, 1)} - {entry}) < 2):
                raise Refusal("cannot_undo", "they have been paired; withdraw them instead")
        return before

    def has_more_to_play(self, cup: Cup, entry: EntryId) -> bool:
        to_come = range(cup.last_round + 1, (cup.setup.rounds or 0) + 1)
        plays_later = any((entry, round_) not in cup.sitting_out for round_ in to_come)
        return plays_later or super().has_more_to_play(cup, entry)

    def remaining(self, cup: Cup) -> list[int]:
        unplayed = len(cup.matches) - cup.decided
        to_come = max(0, (cup.setup.rounds or 0) - cup.last_round)
        return [unplayed, *[(len(cup.entrants) - len(cup.left)) // 2] * to_come]

    def may_have_begun_a_round(self, cup: Cup, matches: Collection[MatchId]) -> bool:
        others = (cup.matches[n] for n in cup.rounds[cup.last_round] if n not in matches)
        return not any(match.live or match.started for match in others)

    def cards(self, cup: Cup) -> Cards:
        return cards.cards(cup)

    def terms(
        self, cup: Cup, all_cards: Cards, points: dict[EntryId, float], entry: EntryId, /
    ) -> Sequence[list[Term]]:
        return cards.terms(cup, all_cards, points, entry)


def _in_round_one(cup: Cup) -> set[EntryId]:
    return set(cup.occupants(cards.places_in(cup, 1)))
