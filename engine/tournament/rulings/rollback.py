"""Takes one change out of a cup, and with it whatever has since been built on that change.

The change is the difference between two versions of the cup, `before` and `after`. Everything that
has happened since then and does not rest on it stays, so any kind of ruling is undone the same way.
"""

from functools import cached_property

from engine.ids import EntryId, MatchId, PlaceId
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.registry import format_of
from engine.tournament.state import Cup, GameResult, Match, MatchOutcome, Source, Tied, Won

Result = tuple[tuple[GameResult, ...], MatchOutcome | None]


class Rollback:
    """Making one raises a Refusal if something later has changed the same things."""

    def __init__(self, before: Cup, after: Cup, now: Cup, subject: MatchId | None = None) -> None:
        """`subject` is the match that the change was about, if any."""
        self._before, self._after, self._now, self._subject = before, after, now, subject
        self._changed = {
            n for n in {*before.matches, *after.matches} if result(before, n) != result(after, n)
        }
        self._moved = [
            n
            for n in sorted(before.places)
            if n in after.places and before.places[n].source != after.places[n].source
        ]
        self._members = [
            _membership(before, entry)
            for entry in sorted({*before.entrants, *after.entrants})
            if _membership(before, entry) != _membership(after, entry)
        ]
        self._resized = len(before.places) != len(after.places)
        self._reopens_round = (
            before.open_round != after.open_round
            and after.waits_for_judge
            and len(before.matches) == len(after.matches)
        )
        if reason := self._obstacle():
            raise Refusal("cannot_undo", f"{reason} since; undo that first")

    def _obstacle(self) -> str | None:
        before, after, now, subject = self._before, self._after, self._now, self._subject
        if subject is not None and result(now, subject) != result(after, subject):
            return "the match has had another result"
        if any(_membership(now, m.entry) != _membership(after, m.entry) for m in self._members):
            return "the player has left the cup or come back"
        places = {*now.places, *after.places} if self._resized else self._moved
        if any(_source(now, place) != _source(after, place) for place in places):
            return "the pairs have changed"
        if self._reopens_round and not (
            now.waits_for_judge and now.open_round == self._renumbered(after.open_round)
        ):
            return "another round has started"
        if before.status == "tied" and not self._members and subject is None:
            same_final = all(result(now, n) == result(before, n) for n in before.matches)
            if not same_final or len(now.matches) < len(after.matches):
                return "the final has changed"
        return None

    def _renumbered(self, round_: int | None) -> int | None:
        return None if round_ is None else round_ + self._now.rounds_moved_since(self._after)

    @cached_property
    def _roots(self) -> list[Match]:
        """The matches that are reset directly, and not because they rest on another."""
        before, now = self._before, self._now
        ids = {*self._changed, *now.matches_of(self._moved)}
        if self._subject is not None and before.matches[self._subject].table:
            ids.add(self._subject)
        leaving = {member.entry for member in self._members if member.left}
        back = set(self.returning)
        open_round = self._renumbered(before.open_round)
        for match in now.matches.values():
            too_early = self._reopens_round and (open_round is None or match.round > open_round)
            is_new = match.live or result(now, match.id) != result(before, match.id)
            if (
                back.intersection(match.forfeited_by)
                or (match.live and leaving.intersection(now.players(match)))
                or (too_early and is_new)
            ):
                ids.add(match.id)
        return [now.matches[n] for n in sorted(ids) if n in now.matches]

    @cached_property
    def _reset(self) -> list[Match]:
        """The roots and all that rests on them, the latest round first."""
        now = self._now
        ids = {root.id for root in self._roots}
        ids.update(*(format_of(now).dependents(now, root).matches for root in self._roots))
        return sorted(map(now.matches.__getitem__, ids), key=lambda m: (-m.round, m.id))

    @property
    def returning(self) -> list[EntryId]:
        return [m.entry for m in self._members if m.entry in self._now.left and not m.left]

    @property
    def voids(self) -> list[MatchId]:
        """The matches in which something was played or awarded since, and would be lost."""
        return sorted(match.id for match in self._reset if self._would_lose_play(match))

    def _would_lose_play(self, match: Match) -> bool:
        if match.status == "playing":
            then = self._after.matches.get(match.id)
            untouched = then and (then.attempt, then.table) == (match.attempt, match.table)
            return match.table is None or (match.table.begun and not untouched)
        known = (result(self._before, match.id), result(self._after, match.id))
        played = any(game.reason != "ruling" for game in match.games)
        is_new = result(self._now, match.id) not in known
        return is_new and (played or isinstance(match.outcome, Won | Tied))

    @property
    def reopens(self) -> bool:
        """Whether the podium, or the tie that stands for it, is decided afresh."""
        format_, now = format_of(self._now), self._now
        ranked = (
            {row.entry for row in format_.standings(now)} if format_.eliminates else now.entrants
        )
        changes_ranked = any(member.entry in ranked for member in self._members)
        was, became = ((cup.podium, cup.podium_lots) for cup in (self._before, self._after))
        return bool(self._reset or self._changed) or changes_ranked or was != became

    @property
    def takes_podium_back(self) -> bool:
        return self._now.status == "finished" and self.reopens

    def require_seen(self, voids: tuple[MatchId, ...]) -> None:
        """Nothing that was played is voided unless the judge has seen it in a preview."""
        if not set(self.voids) <= set(voids) <= {match.id for match in self._reset}:
            raise Refusal("stale", "the cup has moved on since the preview")

    def carry_out(self, draft: Draft) -> None:
        cup = self._now.id
        for match in self._reset:
            if match.live or match.started:
                draft.emit(e.Voided(cup, match.id, match.in_room))
        if self.reopens:
            draft.emit(e.Reopened(cup, self._last_round_kept()))
        if self._members or self._moved or self._resized or self._reopens_round:
            draft.emit(self._rewound(draft.cup(cup)))
        if (had := self._before.podium_lots) != (drawn := self._after.podium_lots):
            others = (
                order for order in self._now.podium_lots if (order in had) == (order in drawn)
            )
            draft.emit(e.LotsKept(cup, (*others, *(order for order in had if order not in drawn))))
        self._restore_results(draft)
        restored, before = draft.cup(cup), self._before
        if before.status == "finished" != restored.status and _is_alike(restored, before):
            draft.emit(e.CupEnded(cup, before.podium))

    def _last_round_kept(self) -> int:
        before, now = self._before, self._now
        kept = [format_of(now).dependents(now, root).last_round_kept for root in self._roots]
        if len(before.matches) < len(self._after.matches) and not self._resized:
            kept.append(before.last_round + now.rounds_moved_since(before))
        return min(kept, default=now.last_round)

    def _rewound(self, cup: Cup) -> e.Rewound:
        before, resized = self._before, self._resized
        moved = before.rounds_moved_since(self._after)
        open_round = None if cup.open_round is None else cup.open_round + moved
        # Only the undoing of an undone late entry has places and matches to add again.
        added = range(len(cup.places), len(before.places)) if resized else ()
        places = [before.places[PlaceId(n)] for n in added]
        matches = before.all_matches()[len(cup.matches) :] if places else []
        return e.Rewound(
            cup.id,
            members=tuple(self._members),
            places_kept=min(len(cup.places), len(before.places)) if resized else len(cup.places),
            matches_kept=min(len(cup.matches), len(before.matches))
            if resized
            else len(cup.matches),
            rounds_moved=moved,
            open_round=self._renumbered(before.open_round) if self._reopens_round else open_round,
            places=tuple(e.NewPlace(place.round, place.source) for place in places),
            matches=tuple(e.NewMatch(match.round, match.stage, match.places) for match in matches),
            new_sources=tuple((place, before.places[place].source) for place in self._moved),
        )

    def _restore_results(self, draft: Draft) -> None:
        """Round by round, since a result stands only if the match has the same players again."""
        before, cup_id = self._before, self._now.id
        wanted = self._changed.union(match.id for match in self._reset)
        for round_ in sorted(before.rounds):
            cup, matches = draft.cup(cup_id), before.matches_in(round_)
            if round_ + cup.rounds_moved_since(before) > cup.last_round:  # a tied final led to it
                is_level = all(result(cup, n) == result(before, n) for n in cup.matches)
                is_level &= cup.decided == len(cup.matches)
                is_wanted = matches[0].id in wanted and not matches[0].tie_stands
                if not (is_level and is_wanted and cup.status == "running"):
                    return
                again = tuple(e.NewMatch(cup.last_round + 1, m.stage, m.places) for m in matches)
                draft.emit(e.FinalReplayed(cup_id, matches=again))
                wanted.update(match.id for match in matches)
            for match in matches:
                if match.id in wanted and _can_restore(draft.cup(cup_id), before, match):
                    draft.emit(e.ResultRestored(cup_id, match.id, match.games, match.outcome))


def result(cup: Cup, match: MatchId) -> Result | None:
    found = cup.matches.get(match)
    return None if found is None else (found.games, found.outcome)


def _source(cup: Cup, place: PlaceId) -> Source | None:
    return cup.places[place].source if place in cup.places else None


def _membership(cup: Cup, entry: EntryId) -> e.Membership:
    return e.Membership(entry, entry in cup.entrants, entry in cup.left, entry in cup.disqualified)


def _can_restore(cup: Cup, before: Cup, match: Match) -> bool:
    if match.id not in cup.playable or cup.matches[match.id].places != match.places:
        return False
    sides = [cup.occupant(place) for place in match.places]
    same_players = sides == [*map(before.occupant, match.places)]
    return same_players and (bool(match.games) or match.outcome is not None)


def _is_alike(cup: Cup, other: Cup) -> bool:
    same_results = all(result(cup, n) == result(other, n) for n in {*cup.matches, *other.matches})
    return same_results and (cup.left, cup.disqualified) == (other.left, other.disqualified)
