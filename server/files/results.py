"""A tournament's results as rows for a sheet. Ages are never among them."""

from collections import Counter
from math import inf
from typing import Literal, NamedTuple

from engine.ids import EntryId
from engine.tournament.formats.knockout import final
from engine.tournament.formats.knockout.bracket import PRELIMINARY
from engine.tournament.formats.registry import format_of
from engine.tournament.state import Cup, Match, Tournament
from server.files.sheets import Cell

Language = Literal["pl", "en"]

_WORDS = {
    "standings": ("Wyniki", "Standings"),
    "matches": ("Mecze", "Matches"),
    "standings_header": (
        "Puchar;Miejsce;Zawodnik;Klasa;Wygrane mecze;Ostatnia runda;Uwagi;Remis w finale",
        "Cup;Place;Player;Group;Matches won;Last round;Remarks;Tie in the final",
    ),
    "matches_header": (
        "Puchar;Mecz;Runda;Zawodnik 1;Zawodnik 2;Zwycięzca;Rozstrzygnięcie;Partie;Powtórka finału",
        "Cup;Match;Round;Player 1;Player 2;Winner;Decided by;Games;Replay of the final",
    ),
    "preliminary": ("Runda wstępna", "Preliminary round"),
    "round": ("Runda", "Round"),
    "final": ("Finał", "Final"),
    "final_replay": ("powtórka finału", "a replay of the final"),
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
        """A sheet's last column is about a tied final, and is left out if there was none."""
        sheets = {self._say("standings"): self._standings(), self._say("matches"): self._matches()}
        return {
            name: rows if any(row[-1] for row in rows[1:]) else _without_last_column(rows)
            for name, rows in sheets.items()
        }

    def standings(self) -> list[list[Cell]]:
        """For the CSV, whose columns are fixed, as programs read them by position."""
        return _without_last_column(self._standings())

    def _standings(self) -> list[list[Cell]]:
        rows: list[list[Cell]] = [[*self._say("standings_header").split(";")]]
        for cup in self.tournament.cups:
            wins = Counter(match.winner for match in cup.matches.values())
            in_order = sorted(cup.matches.values(), key=lambda match: match.round)
            last = {entry: match for match in in_order for entry in cup.players(match)}
            ranks = {row.entry: row.rank for row in format_of(cup).standings(cup)}
            # Those without a rank follow, in the order of how far they came.
            for entry in sorted(last, key=lambda n: (ranks.get(n) or inf, -last[n].round, n)):
                group = self.tournament.entries[entry].group if self.for_console else None
                rows.append(
                    [
                        self._cup(cup),
                        ranks.get(entry),
                        self._name(entry),
                        group,
                        wins[entry],
                        self._round(last[entry]),
                        self._remark(cup, entry, ranks.get(entry)),
                        self._tie_breaks(cup, entry) if entry in ranks else None,
                    ]
                )
        return rows

    def _matches(self) -> list[list[Cell]]:
        rows: list[list[Cell]] = [[*self._say("matches_header").split(";")]]
        for cup in self.tournament.cups:
            for match in sorted(cup.matches.values(), key=lambda match: (match.round, match.id)):
                people = [*(side.entry for side in cup.sides(match)), match.winner]
                names = [None if entry is None else self._name(entry) for entry in people]
                how = match.how and self._say(match.how)
                rows.append(
                    [
                        self._cup(cup),
                        match.id + 1,
                        self._round(match),
                        *names,
                        how,
                        len(match.games),
                        _replay_number(cup, match),
                    ]
                )
        return rows

    def _say(self, word: str) -> str:
        return _WORDS[word][self.language == "en"]

    def _name(self, entry: EntryId) -> str:
        tournament = self.tournament
        return tournament.entries[entry].name if self.for_console else tournament.shown_name(entry)

    def _cup(self, cup: Cup) -> str:
        title = cup.game.title
        game = title.en if self.language == "en" else title.pl
        return ": ".join(filter(None, [game, cup.setup.name]))

    def _round(self, match: Match) -> str:
        if match.stage == "final":
            return self._say("final")
        numbered = f"{self._say('round')} {match.round}"
        return self._say("preliminary") if match.round == PRELIMINARY else numbered

    def _remark(self, cup: Cup, entry: EntryId, rank: int | None) -> str | None:
        if entry in cup.left:
            return self._say("disqualified" if entry in cup.disqualified else "left")
        return self._say("champion") if rank == 1 else None

    def _tie_breaks(self, cup: Cup, finalist: EntryId) -> str | None:
        """What settled a tie for the finalist's rank."""
        used = {
            "final_replay": cup.last_round > final.first_round(cup),
            "lot": finalist in final.ranked_by_lot(cup),
        }
        return ", ".join(self._say(word) for word in used if used[word]) or None


def _without_last_column(rows: list[list[Cell]]) -> list[list[Cell]]:
    return [row[:-1] for row in rows]


def _replay_number(cup: Cup, match: Match) -> int | None:
    """Counts from 1. None for every match up to the first final."""
    return max(0, match.round - final.first_round(cup)) or None
