"""The round robin as a `Format`."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from engine.game import Title
from engine.ids import EntryId, PlaceId
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.interface import Outline
from engine.tournament.formats.league import podium
from engine.tournament.formats.league.cards import Cards, holders, match_lines, wins
from engine.tournament.formats.league.format import League
from engine.tournament.formats.round_robin import schedule
from engine.tournament.formats.scores import PLAYED, Line, Term
from engine.tournament.state import Cup


class RoundRobin(League):
    title = Title("Każdy z każdym", "Round robin")
    most_players = 24
    tie_breaks = ("head_to_head", "sonneborn_berger", "wins")

    def outline(self, players: int, rounds: int | None) -> Outline:
        count = schedule.round_count(players)
        return Outline(count, players - 1, players - 1, [players // 2] * count)

    def open(self, cup: Cup, order: Sequence[EntryId]) -> e.Drawn:
        return schedule.build(cup, order)

    def round_count(self, cup: Cup) -> int:
        return len(cup.rounds) - len(podium.play_off_rounds(cup))

    def require_late_entries_open(self, cup: Cup) -> None:
        if cup.status != "running" or podium.play_off_rounds(cup):
            raise Refusal("no_late_place", "every round has been played")
        if len(cup.entrants) >= self.most_players:
            raise Refusal("no_late_place", f"a round robin has at most {self.most_players} players")

    def admit(self, draft: Draft, cup: Cup, entry: EntryId) -> None:
        draft.emit(schedule.with_late_entrant(cup, entry))

    def reseedable_rounds(self, cup: Cup) -> list[int]:
        """The pairs follow from the players' numbers, which count as the places of round 1."""
        return [1] if cup.matches else []

    def reseedable(self, cup: Cup, round_: int) -> list[PlaceId]:
        return sorted(cup.places) if round_ == 1 else []

    def remaining(self, cup: Cup) -> list[int]:
        """Nobody waits for a round, so these are as few groups as the players allow."""
        unplayed = [match for match in cup.matches.values() if match.outcome is None]
        left = Counter(place for match in unplayed for place in match.places)
        groups = max(*left.values(), ceil(len(unplayed) / (len(left) // 2))) if left else 0
        return [len(unplayed[n::groups]) for n in range(groups)]

    def cards(self, cup: Cup) -> Cards:
        holder = holders(cup)
        lines, rounds = match_lines(cup, holder), range(1, self.round_count(cup) + 1)
        struck = self.struck_out(cup, lines)

        def card(entry: EntryId) -> list[Line]:
            games = [
                replace(line, points=None) if struck & {entry, line.opponent} else line
                for line in lines[entry]
            ]
            rests = set(rounds).difference(line.round for line in games)
            return sorted([*games, *(Line(n, "rest", None) for n in rests)], key=lambda x: x.round)

        return {entry: card(entry) for _, entry in sorted(holder.items())}

    def struck_out(self, cup: Cup, cards: Cards) -> set[EntryId]:
        """Those who left having played under half of their games."""
        played = {n: [x.kind in PLAYED for x in cards[n] if x.match is not None] for n in cup.left}
        return {entry for entry, games in played.items() if 2 * sum(games) < len(games)}

    def terms(
        self, cup: Cup, cards: Cards, points: dict[EntryId, float], entry: EntryId
    ) -> Sequence[list[Term]]:
        scored = [
            (line, line.points, points[line.opponent])
            for line in cards[entry]
            if line.points is not None and line.opponent is not None
        ]
        return (
            [Term(line, own) for line, own, theirs in scored if theirs == points[entry]],
            [Term(line, own * theirs) for line, own, theirs in scored],
            wins(cards[entry]),
        )
