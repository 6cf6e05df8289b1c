"""Turns the rows of sheets into people, and says what became of each row."""

from dataclasses import replace as changed
from datetime import date

from msgspec.structs import replace

from server.files.roster.cells.game_names import known_games
from server.files.roster.cells.games import is_check
from server.files.roster.cells.garbled import is_doubtful
from server.files.roster.cells.groups import class_in_heading
from server.files.roster.columns import ColumnReport
from server.files.roster.corrections import Corrections
from server.files.roster.grid import Row, Sheet, trimmed
from server.files.roster.layout.headings import Headings
from server.files.roster.layout.non_people import Verdict, judge_rows
from server.files.roster.layout.remarks import is_note, is_remark, is_unfilled
from server.files.roster.layout.sections import Section, sections_of
from server.files.roster.limits import MOST_COLUMNS, MOST_PEOPLE, MOST_PROBLEMS
from server.files.roster.model import Line, Person, Roster, Skip
from server.files.roster.person import PersonReader, Reading
from server.files.roster.problems import Unreadable, problem_at

_MOST_SECTIONS = 500


def read_people(
    sheets: list[Sheet], today: date, corrections: Corrections, guessed_encoding: str | None
) -> Roster:
    reader = _PeopleReader(today, corrections, guessed_encoding)
    for sheet in sheets:
        # Each class may have a sheet of its own.
        reader.read_sheet(sheet, class_in_heading(sheet.title) if len(sheets) > 1 else None)
    return reader.roster()


class _PeopleReader:
    def __init__(self, today: date, corrections: Corrections, guessed_encoding: str | None) -> None:
        self._today, self._guessed_encoding = today, guessed_encoding
        self._edits = corrections.cells
        self._left_out = set(corrections.left_out)
        self._accepted = set(corrections.accepted)
        self._report = ColumnReport(corrections, today)
        self._people: list[Person] = []
        self._lines: list[Line] = []
        self._sections = 0
        self._headings = Headings()
        self._offered: set[str] = set()  # the games that have a column of ticks
        self._anyone_chose = False
        self._under_games: dict[tuple[str, str | None, str | None], int] = {}

    def roster(self) -> Roster:
        people, report = self._people, self._report
        if not self._anyone_chose:
            every = known_games().every
            offered = tuple(game for game in every if game in self._offered) or every
            people = [replace(person, games=offered) for person in people]
        lines = sorted(self._lines, key=lambda line: line.key)
        # While the columns are unclear, the rows' own problems may come from a wrong guess.
        problems = report.problems or [problem for line in lines for problem in line.problems]
        return Roster(
            people,
            problems[:MOST_PROBLEMS],
            list(report.ignored),
            lines=tuple(lines),
            columns=tuple(report.columns.values()),
            orders=report.orders,
        )

    def read_sheet(self, sheet: Sheet, group: str | None) -> None:
        self._headings = Headings()
        judged = []
        for section in sections_of(sheet.rows, self._today):
            if self._sections == _MOST_SECTIONS:
                raise Unreadable("too_large")
            judged.append((section, self._sections, self._settle(section)))
            self._sections += 1
        # A title such as "Klasa 4a" is the first subheading, if others follow.
        divided = any("heading" in verdicts.values() for _, _, verdicts in judged) or any(
            section.titles for section, _, _ in judged[1:]
        )
        for section, number, verdicts in judged:
            titles = [row for row in section.titles if len(row.cells) == 1 and not is_remark(row)]
            for row in titles if divided else []:
                self._headings.enter_title(row.first, row is titles[-1])
            self._read_section(section, number, verdicts, {"group": group} if group else {})

    def _settle(self, section: Section) -> dict[int, Verdict]:
        layout = section.layout
        rows = [row for row in section.body if not is_remark(row)]
        verdicts = judge_rows(rows, layout)
        people = [row for row in rows if verdicts.get(row.key, "doubtful") == "doubtful"]
        before = layout.name_columns
        self._report.settle(layout, people, self._sections)
        self._offered.update(layout.uses[x].game for x in layout.having("tick"))
        return verdicts if layout.name_columns == before else judge_rows(rows, layout)

    def _read_section(
        self, section: Section, number: int, verdicts: dict[int, Verdict], given: dict[str, str]
    ) -> None:
        layout, body = section.layout, section.body
        checks = any(is_check(row.cells.get(x, "")) for row in body for x in layout.having("tick"))
        reader = PersonReader(layout, body, self._today, checks)
        skips: dict[int, Skip] = {row.key: "title" for row in section.titles}
        header = [section.guessed_header] if section.guessed_header else []
        skips |= {row.key: "header" for row in header}
        strays = {row.key for row in section.strays}
        last = next((row for row in reversed(body) if not is_remark(row)), None)
        for row in [*section.titles, *section.strays, *header, *body]:
            verdict, skip = verdicts.get(row.key), skips.get(row.key)
            if verdict == "heading" or verdict == "label":
                skip = verdict
            elif not skip and is_unfilled(row, layout, last=row is last):
                continue
            elif not skip and (is_remark(row) or is_note(row, layout)):
                skip = "note"
            vouched = row.key in self._accepted or row.key in self._edits
            row = self._edited(row)
            line = Line(row.key, row.number, number, row.merged | row.cells)
            if row.key in self._left_out or (skip and not vouched):
                if skip == "heading":
                    self._headings.enter(next(iter(line.cells.values()), ""))
                self._lines.append(replace(line, skipped=skip or "left_out"))
                continue
            self._headings.note_person()
            facts = given | self._headings.facts
            reading = self._read_row(reader, row, facts, row.key in self._accepted)
            if row.key in strays and not vouched:
                reading = Reading(problems=[problem_at("unclear_columns", row.first, row.number)])
            if reading.problems and (guess := self._read_row(reader, row, facts, True).person):
                line = replace(line, guess=guess.name)
            repeat = reading.person is not None and not self._add(reading.person, "games" in facts)
            self._anyone_chose |= reading.chose_games
            self._lines.append(
                replace(
                    line,
                    skipped="repeat" if repeat else None,
                    doubtful=verdict == "doubtful" and not vouched,
                    unread=tuple(reading.unread),
                    problems=tuple(reading.problems),
                )
            )

    def _edited(self, row: Row) -> Row:
        if row.key not in self._edits:
            return row
        typed = sorted(self._edits[row.key].items())
        cells = {x: text for x, cell in typed if 0 <= x < MOST_COLUMNS and (text := trimmed(cell))}
        return changed(row, cells=cells, merged={}, unclosed="")

    def _read_row(
        self, reader: PersonReader, row: Row, facts: dict[str, str], guess: bool
    ) -> Reading:
        """Letters that a wrong guess of the encoding would give are a problem until it is named."""
        reading = reader.read(row, facts, guess)
        person, encoding = reading.person, self._guessed_encoding
        if person and encoding and row.key not in self._edits:
            for cell in (person.name, person.group or ""):
                if is_doubtful(cell, encoding):
                    return Reading(problems=[problem_at("bad_encoding", cell, row.number)])
        return reading

    def _add(self, person: Person, under_a_game: bool) -> bool:
        """False if they stand under another game's subheading too, and only gain this game."""
        if under_a_game:
            same = person.name, person.born, person.group
            index = self._under_games.setdefault(same, len(self._people))
            if index < len(self._people) and not {*person.games} & {*self._people[index].games}:
                both = {*person.games, *self._people[index].games}
                games = tuple(game for game in known_games().every if game in both)
                self._people[index] = replace(self._people[index], games=games)
                return False
        if len(self._people) == MOST_PEOPLE:
            raise Unreadable("too_many_people")
        self._people.append(person)
        return True
