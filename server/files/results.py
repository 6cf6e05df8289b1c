"""A tournament's results as rows for a sheet. Ages are never among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from typing import Literal, NamedTuple

from engine.ids import EntryId
from engine.tournament.formats.knockout import final
from engine.tournament.formats.knockout.bracket import PRELIMINARY
from engine.tournament.formats.registry import format_of
from engine.tournament.formats.scores import Score, TieBreakName
from engine.tournament.state import Cup, Match, Tied, Tournament
from engine.tournament.views.awards import CategoryPodium, Team, awards
from server.files.sheets import Cell

Language = Literal["pl", "en"]

_WORDS = {
    "standings": ("Wyniki", "Standings"),
    "matches": ("Mecze", "Matches"),
    "standings_header": (
        "Puchar;Miejsce;Zawodnik;Klasa;Wygrane mecze;Ostatnia runda;Uwagi;"
        "Miejsce w klasyfikacji;Punkty;Remis w finale",
        "Cup;Place;Player;Group;Matches won;Last round;Remarks;"
        "Place in the standings;Points;Tie in the final",
    ),
    "median_buchholz": ("Średni Buchholz", "Median Buchholz"),
    "buchholz": ("Pełny Buchholz", "Full Buchholz"),
    "head_to_head": ("Bezpośrednie partie", "Head to head"),
    "sonneborn_berger": ("Sonneborn–Berger", "Sonneborn–Berger"),
    "wins": ("Wygrane partie", "Games won"),
    "podiums": ("Kategorie", "Categories"),
    "podiums_header": (
        "Puchar;Kategoria;Miejsce;Zawodnik;Klasa",
        "Cup;Category;Place;Player;Group",
    ),
    "teams": ("Drużyny", "Teams"),
    "teams_header": (
        "Miejsce;Drużyna;Punkty;Zawodnik;Puchar;Miejsce zawodnika;Punkty zawodnika",
        "Place;Team;Points;Player;Cup;Player's place;Player's points",
    ),
    "matches_header": (
        "Puchar;Mecz;Runda;Zawodnik 1;Zawodnik 2;Zwycięzca;Rozstrzygnięcie;Partie;Powtórka finału",
        "Cup;Match;Round;Player 1;Player 2;Winner;Decided by;Games;Replay of the final",
    ),
    "preliminary": ("Runda wstępna", "Preliminary round"),
    "round": ("Runda", "Round"),
    "final": ("Finał", "Final"),
    "final_replay": ("powtórka finału", "a replay of the final"),
    "play_off": ("Dogrywka", "Play-off"),
    "tied": ("remis", "a draw"),
    "champion": ("Mistrz gry", "Champion"),
    "left": ("wycofanie", "withdrawn"),
    "disqualified": ("dyskwalifikacja", "disqualified"),
    "played": ("gra", "play"),
    "walkover": ("walkower", "walkover"),
    "tie_break": ("remis w partii rozstrzygającej", "a draw in the deciding game"),
    "lot": ("losowanie", "lot"),
    "ruling": ("decyzja sędziego", "ruling"),
}


class Results(NamedTuple):
    tournament: Tournament
    language: Language
    for_console: bool
    """Full names and groups, in place of what the public screens show."""

    def sheets(self) -> dict[str, list[list[Cell]]]:
        sheets = {"standings": self.standings(), "matches": self._matches()}
        awarded = awards(self.tournament)
        if awarded.podiums:
            sheets["podiums"] = self._podiums(awarded.podiums)
        if awarded.teams:
            sheets["teams"] = self._teams(awarded.teams)
        return {self._say(name): rows for name, rows in sheets.items()}

    def standings(self) -> list[list[Cell]]:
        """Programs read the columns by position, so new ones go last, and tie-breaks after all."""
        cups = self.tournament.active_cups
        tie_breaks = [*dict.fromkeys(name for cup in cups for name in format_of(cup).tie_breaks)]
        header = [*self._header("standings"), *map(self._say, tie_breaks)]
        return [header, *(row for cup in cups for row in self._cup_rows(cup, tie_breaks))]

    def _cup_rows(self, cup: Cup, tie_breaks: Sequence[TieBreakName]) -> Iterator[list[Cell]]:
        format_ = format_of(cup)
        wins = Counter(match.winner for match in cup.matches.values())
        in_order = sorted(cup.matches.values(), key=lambda match: match.round)
        last = {entry: match for match in in_order for entry in cup.players(match)}
        ranked = format_.ranking(cup).best_first()
        ranks = {score.entry: rank for rank, score in ranked} if cup.decided else {}
        scores: dict[EntryId, Score] = {}
        if format_.eliminates:
            # As first released: "Place" has the podium alone, and the rest follow by their round.
            places = {row.entry: row.rank for row in format_.standings(cup)}
            entries = sorted(last, key=lambda n: (places.get(n) or inf, -last[n].round, n))
        else:
            places = ranks if cup.status == "finished" else {}
            scores = {score.entry: score for _, score in ranked}
            entries = [*scores]
        for entry in entries:
            score = scores.get(entry)
            figures = dict(zip(format_.tie_breaks, score.tie_breaks, strict=True)) if score else {}
            yield [
                self._cup(cup),
                places.get(entry),
                self._name(entry),
                self._group(entry),
                wins[entry],
                self._round(last[entry]) if entry in last else None,
                self._remark(cup, entry, places.get(entry)),
                ranks.get(entry),
                score.points if score else None,
                self._settled_by(cup, entry) if entry in places else None,
                *map(figures.get, tie_breaks),
            ]

    def _podiums(self, podiums: list[CategoryPodium]) -> list[list[Cell]]:
        rows = [self._header("podiums")]
        for podium in podiums:
            cup = self._cup(self.tournament.cups[podium.cup])
            for each in podium.places:
                who = self._name(each.entry), self._group(each.entry)
                rows.append([cup, podium.name, each.rank, *who])
        return rows

    def _teams(self, teams: list[Team]) -> list[list[Cell]]:
        """A row for each place that counts."""
        rows = [self._header("teams")]
        for team in teams:
            for each in team.members:
                who = self._name(each.entry), self._cup(self.tournament.cups[each.cup])
                rows.append([team.rank, team.name, team.points, *who, each.place, each.points])
        return rows

    def _matches(self) -> list[list[Cell]]:
        """The last column is about a replayed final, and is left out if there was none."""
        rows = [self._header("matches")]
        for cup in self.tournament.cups:
            for match in sorted(cup.matches.values(), key=lambda match: (match.round, match.id)):
                people = [*(side.entry for side in cup.sides(match)), match.winner]
                names = [None if entry is None else self._name(entry) for entry in people]
                how = "tied" if isinstance(match.outcome, Tied) else match.how
                rows.append(
                    [
                        self._cup(cup),
                        match.id + 1,
                        self._round(match),
                        *names,
                        how and self._say(how),
                        len(match.games),
                        _replay_number(cup, match),
                    ]
                )
        return rows if any(row[-1] for row in rows[1:]) else [row[:-1] for row in rows]

    def _header(self, sheet: str) -> list[Cell]:
        return [*self._say(f"{sheet}_header").split(";")]

    def _say(self, word: str) -> str:
        return _WORDS[word][self.language == "en"]

    def _name(self, entry: EntryId) -> str:
        tournament = self.tournament
        return tournament.entries[entry].name if self.for_console else tournament.shown_name(entry)

    def _group(self, entry: EntryId) -> str | None:
        return self.tournament.entries[entry].group if self.for_console else None

    def _cup(self, cup: Cup) -> str:
        return ": ".join(filter(None, [cup.game.title.said_in(self.language), cup.setup.name]))

    def _round(self, match: Match) -> str:
        if match.stage in ("final", "play_off"):
            return self._say(match.stage)
        numbered = f"{self._say('round')} {match.round}"
        return self._say("preliminary") if match.round == PRELIMINARY else numbered

    def _remark(self, cup: Cup, entry: EntryId, rank: int | None) -> str | None:
        if entry in cup.left:
            return self._say("disqualified" if entry in cup.disqualified else "left")
        return self._say("champion") if rank == 1 else None

    def _settled_by(self, cup: Cup, entry: EntryId) -> str | None:
        """What settled a tie for a place on the podium."""
        if format_of(cup).eliminates:
            used = {
                "final_replay": cup.last_round > final.first_round(cup),
                "lot": entry in final.ranked_by_lot(cup),
            }
        else:
            used = {
                "play_off": any(match.stage == "play_off" for match in cup.finished_by(entry)),
                "lot": any(entry in order for order in cup.podium_lots),
            }
        return ", ".join(self._say(word).lower() for word in used if used[word]) or None


def _replay_number(cup: Cup, match: Match) -> int | None:
    """Counts from 1. None for every match up to the first final."""
    if match.stage != "final":
        return None
    return match.round - final.first_round(cup) or None
