"""Each problem and guess in English, with what to do about it. The client has the Polish."""

from engine.games import GAMES
from engine.names import PERSON_LIMIT
from server.files.roster.limits import (
    GROUP_LIMIT,
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_PEOPLE,
    MOST_PROBLEMS,
    MOST_SHEETS,
)
from server.files.roster.model import Roster, Skip
from server.files.roster.problems import Problem, ProblemCode, excerpt

_SENTENCES: dict[ProblemCode, str] = {
    "too_large": f"the file is over {MOST_BYTES >> 20} MB once unpacked, or has over "
    f"{MOST_COLUMNS} columns, over {MOST_SHEETS} sheets, or cells far from the list. Save only the "
    "list, as CSV.",
    "too_many_people": f"the list has more than {MOST_PEOPLE:,} people. Split it.",
    "unsupported_format": "this kind of file ({value}) cannot be read. Save the list as xlsx, ods "
    "or CSV with no password, or paste the names.",
    "damaged_file": "the file is damaged or incomplete. Save it again.",
    "bad_encoding": 'letters are garbled in "{value}". Choose how the file was saved (its '
    "encoding), or correct them and save the list as xlsx or as CSV UTF-8.",
    "no_people": "the list has no people. Give one person a row.",
    "many_sheets": "several sheets hold lists ({value}). Put everyone on one sheet, and delete or "
    "hide the others.",
    "no_name_column": 'no column holds names. Head one with "Name" or "Imię i nazwisko".',
    "unclear_columns": 'it is unclear what the column with "{value}" holds. Start the list with '
    "one header row that has each of these at most once: Name, Born, Class, Games.",
    "broken_row": 'the row does not fit the header at "{value}". Look for a stray separator or '
    "quotation mark.",
    "missing_name": 'there is no name beside "{value}". Add it, or delete the row.',
    "bad_name": f'"{{value}}" is not one person\'s name of at most {PERSON_LIMIT} characters. '
    "Correct it, or delete the row.",
    "unclear_name": 'it is unclear where the surname ends in "{value}". Put a comma after it.',
    "bad_date": '"{value}" is not a whole, possible date of birth. Write it day first, as '
    "31.01.2015, or leave it empty.",
    "bad_date_order": '"{value}" is not a date of birth in the order that is given for its column. '
    "Write it as 31 January 2015, or change the order.",
    "bad_group": f'"{{value}}" is not a class or group of at most {GROUP_LIMIT} characters. '
    "Type it as text, such as 4a.",
    "unknown_game": '"{value}" is not a list of known games. The games are '
    f"{', '.join(game.title.en for game in GAMES)}, and any other that the tournament has.",
    "bad_tick": '"{value}" is neither yes nor no. Put x for yes, and nothing for no.',
}
_SKIPS: dict[Skip, str] = {
    "title": "a title",
    "header": "a header",
    "heading": "a subheading",
    "label": "a label",
    "note": "a note or a total",
    "repeat": "somebody who is listed above, and gains this game",
    "left_out": "left out",
}


def notices(roster: Roster) -> list[str]:
    """What the reader guessed, skipped or doubted in a list that it did read."""
    guesses = [
        f'Column {column.key} was read as "{column.use.meaning}", going by its cells.'
        for column in roster.columns
        if column.guess
    ]
    if roster.orders.names_guessed:
        guesses.append("The names were read as surname first, and turned round.")
    if roster.orders.dates_guessed:
        guesses.append('The dates were read day first. If they are not, add "MM/DD/YYYY" above.')
    rows = []
    for line in roster.lines:
        text = excerpt(" ".join(line.cells.values()))
        if line.skipped:
            rows.append(f'Row {line.row}: "{text}" was skipped as {_SKIPS[line.skipped]}.')
        elif line.doubtful:
            rows.append(f'Row {line.row}: "{text}" was read as a person, but may not be one.')
        rows += [f'Row {line.row}: "{cell}" was not understood.' for cell in line.unread]
    more = [f"There are {len(rows) - MOST_PROBLEMS} more such rows."] * (len(rows) > MOST_PROBLEMS)
    return guesses + rows[:MOST_PROBLEMS] + more


def sentence(problem: Problem) -> str:
    text = _SENTENCES[problem.code].format(value=problem.value)
    return text[0].upper() + text[1:] if problem.row is None else f"Row {problem.row}: {text}"
