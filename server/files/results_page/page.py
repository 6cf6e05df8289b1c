"""What the page says. It is for the open web, so it holds less than the sheets do."""

from datetime import datetime
from typing import NamedTuple

from engine.ids import EntryId
from engine.names import unnumbered
from engine.tournament.formats.registry import format_of
from engine.tournament.formats.scores import Score
from engine.tournament.people.categories import category_of
from engine.tournament.state import Cup, CupSetup, NamedCategory, Tournament
from engine.tournament.views.awards import Awards, CategoryPodium, Team, awards
from server.files.results import Language
from server.files.results_page.markup import Row, Section, Table, document
from server.files.results_page.words import TIE_BREAKS, WORDS
from server.files.results_page.years import as_age_group, has_year, without_years


class ResultsPage(NamedTuple):
    tournament: Tournament
    language: Language
    full_names: bool

    def write(self) -> bytes:
        tournament = self.tournament
        awarded = awards(tournament)
        sections = [self._section(cup, awarded) for cup in tournament.active_cups]
        if awarded.teams:
            sections.append(self._teams(awarded.teams))
        logo = tournament.logo.png if tournament.logo else None
        subtitle = f"{self._say('results')}, {self._day()}"
        return document(self.language, tournament.settings.name, subtitle, logo, sections).encode()

    def _section(self, cup: Cup, awarded: Awards) -> Section:
        game = cup.game.title.said_in(self.language)
        title = ": ".join(filter(None, [game, self._label(cup.setup)]))
        if cup.status == "entries":
            return Section(title, self._say("undrawn"), [])
        podiums = [self._podium(each) for each in awarded.podiums if each.cup == cup.id]
        standings = self._standings(cup, self._say("everybody") if podiums else "")
        system = format_of(cup).title.said_in(self.language)
        note = f"{system}; {self._say('players')}: {len(cup.entrants)}. "
        if cup.status != "finished":
            note += self._say("unfinished" if standings.rows else "no_places_yet")
        return Section(title, note.strip(), [*podiums, standings] if standings.rows else [])

    def _podium(self, podium: CategoryPodium) -> Table:
        named = next(each for each in self.tournament.settings.podiums if each.name == podium.name)
        rows = [Row(x.rank, self._name(x.entry), self._group(x.entry)) for x in podium.places]
        header = self._say("rank"), self._say("player")
        return Table(self._label(named), header, rows)

    def _teams(self, teams: list[Team]) -> Section:
        settings, rows = self.tournament.settings.teams, []
        for number, team in enumerate(teams, 1):
            hidden = settings.by == "group" and has_year(team.name)
            name = f"{self._say('team')} {number}" if hidden else team.name
            rows.append(Row(team.rank, name, cells=(str(team.points),)))
        final = all(cup.status == "finished" for cup in self.tournament.active_cups)
        header = tuple(map(self._say, ("rank", settings.by or "", "points")))
        table = Table("", header, rows, self._say("team_rule").format(settings.best), final)
        note = "" if final else self._say("unfinished")
        return Section(self._say(f"teams_by_{settings.by}"), note, [table])

    def _standings(self, cup: Cup, title: str) -> Table:
        format_ = format_of(cup)
        tie_breaks = [TIE_BREAKS[name][self.language == "en"] for name in format_.tie_breaks]
        points = "matches_won" if format_.eliminates else "points"
        header = (*map(self._say, ("rank", "player", points)), *(short for short, _ in tie_breaks))
        legend = ", ".join(f"{meaning} ({short})" for short, meaning in tie_breaks)
        rows = [self._row(cup, rank, score) for rank, score in format_.ranking(cup).best_first()]
        note = legend and f"{self._say('equal_points')}: {legend}."
        return Table(title, header, rows, note, cup.status == "finished")

    def _row(self, cup: Cup, rank: int | None, score: Score) -> Row:
        entry, remarks = score.entry, [self._group(score.entry)]
        if entry in cup.left:
            remarks.append(self._say("disqualified" if entry in cup.disqualified else "left"))
        figures = tuple(map(self._number, (score.points, *score.tie_breaks)))
        return Row(rank, self._name(entry), " · ".join(filter(None, remarks)), figures)

    def _label(self, named: CupSetup | NamedCategory) -> str:
        tournament = self.tournament
        every = [category_of(tournament, cup.setup) for cup in tournament.active_cups]
        every += [category_of(tournament, podium) for podium in tournament.settings.podiums]
        return as_age_group(
            named.name, category_of(tournament, named), every, self._say("age_group")
        )

    def _name(self, entry: EntryId) -> str:
        person = self.tournament.entries[entry]
        return without_years(unnumbered(person.name if self.full_names else person.short)) or "–"

    def _group(self, entry: EntryId) -> str:
        """Only where the public screens show it."""
        group = self.tournament.entries[entry].group or ""
        return group if self.tournament.settings.show_groups and not has_year(group) else ""

    def _day(self) -> str:
        """Of the latest game, or else of the latest draw or ruling."""
        tournament = self.tournament
        games = [cup.played_at for cup in tournament.cups if cup.played_at]
        lines = [note.signature.wall for note in tournament.notes.values()]
        day = datetime.fromtimestamp(max(games or lines or [tournament.created]) / 1000)
        return f"{day:%Y-%m-%d}" if self.language == "en" else f"{day.day}.{day:%m.%Y}"

    def _number(self, value: float) -> str:
        return f"{value:g}".replace(".", "." if self.language == "en" else ",")

    def _say(self, word: str) -> str:
        return WORDS[word][self.language == "en"]
