"""Seeded: any list reads back however it is saved, and no bytes make the reader raise."""

import csv
import io
import random
import re
import unicodedata
from datetime import date, timedelta
from typing import get_args

import pytest

from engine.games import GAMES
from server.files.roster.model import ColumnUse, DateOrder, Meaning
from server.files.roster.sentences import sentence
from tests.cases import quick_first
from tests.server.files.roster.reading import (
    ALL,
    MISREAD,
    SAMPLES,
    codes,
    read,
    summaries,
    unzipped,
    xlsx,
    zipped,
)

FIRST = ["Łucja", "Anna Maria", "Michał", "Iga", "Xymena", "Jaś", "Józef"]
LAST = ["Żółć", "Gęś-Śliwa", "Bąk", "O'Neill", "Suma", "Marek", "Źdźbło", "Kowalska"]
POLISH = {game.name: game.title.pl for game in GAMES}
DATES = [
    date.isoformat,
    lambda day: f"{day.day}.{day:%m.%Y} r.",
    lambda day: f"{day:%d/%m/%y}",
    lambda day: str((day - date(1899, 12, 30)).days),
]
PIECES = [
    *'""\n\n\r\t;;,,|  .-:()#?\'=x01\x00\ufeff\u200b\u200d\u0301²٣İß✓',
    *[
        "Imię",
        "Nazwisko",
        "Nazwisko i imię",
        "Uczeń",
        "Klasa",
        "Gry",
        "Jenga",
        "Ur.",
        "Lp.",
        "Razem",
        "sep=",
        "Ola",
        "4a",
    ],
    *[
        "Nowak",
        "12.03.2015",
        "42075",
        "1. ",
        "van",
        " i ",
        "Ola Nowak",
        "Chłopcy",
        "Poziom",
        "a",
        "4",
    ],
]


def saved(listed, chance):
    firsts, lasts, days, groups, games = zip(*listed, strict=True)
    columns = chance.choice(
        [
            {"Imię": firsts, "NAZWISKO": lasts},
            {"Imię i nazwisko": [f"{a}  {b}" for a, b in zip(firsts, lasts, strict=True)]},
            {"Nazwisko i imię": [f"{b} {a}" for a, b in zip(firsts, lasts, strict=True)]},
        ]
    )
    columns[chance.choice(["Data urodzenia", "born"])] = list(map(chance.choice(DATES), days))
    columns[chance.choice(["Klasa", "group"])] = groups
    columns[chance.choice(["E-mail", "Uwagi"])] = ['a, "b"; c'] * len(listed)
    if chance.random() < 0.5:
        columns["Gry"] = [chance.choice([", ", ";", " i "]).join(map(POLISH.get, g)) for g in games]
    else:
        yes, no = chance.choice([("x", ""), ("TAK", "NIE"), ("1", "0")])
        columns |= {POLISH[game]: [yes if game in g else no for g in games] for game in ALL}
    shuffled = chance.sample([[header, *cells] for header, cells in columns.items()], len(columns))
    rows = [list(row) for row in zip(*shuffled, strict=True)]
    for extra in chance.sample([[], [""] * len(columns), rows[0]], chance.randint(0, 3)):
        rows.insert(chance.randint(1, len(rows)), extra)
    rows = chance.choice([[], [["Turniej, jesień 2026"], []]]) + rows
    if chance.random() < 0.05:
        return xlsx(Lista=rows), None
    text = io.StringIO()
    ending = chance.choice(["\n", "\r\n", "\r"])
    csv.writer(text, delimiter=chance.choice(",;\t|"), lineterminator=ending).writerows(rows)
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1250", "iso8859_2", "cp852"])
    form = chance.choice(["NFC", "NFD"]) if encoding.startswith("utf") else "NFC"
    return unicodedata.normalize(form, text.getvalue()).encode(encoding), encoding


@pytest.mark.parametrize("seed", quick_first([0, 1], range(4)))
def test_a_list_reads_back_however_it_is_saved(seed):
    chance = random.Random(seed)
    for _ in range(75):
        listed = [
            (
                chance.choice(FIRST),
                chance.choice(LAST),
                date(1960, 1, 1) + timedelta(chance.randrange(22_000)),
                f"{chance.randint(1, 8)}{chance.choice(['a', 'B', ''])}",
                sorted(chance.sample(ALL, chance.randint(1, 3)), key=ALL.index),
            )
            for _ in range(chance.randint(1, 8))
        ]
        file, encoding = saved(listed, chance)
        # A code page may need naming, but then the reader must have asked for it.
        asked = "bad_encoding" in codes(file) and not encoding.startswith("utf")
        assert summaries(file, encoding if asked else None) == [
            {"name": f"{first} {last}", "born": day.isoformat(), "group": group, "games": games}
            for first, last, day, group, games in listed
        ]


def assert_sound(file, **corrections):
    roster = read(file, **corrections)
    assert roster.people or roster.problems
    for person in roster.people:
        assert person.name == unicodedata.normalize("NFC", " ".join(person.name.split()))
        assert 0 < len(person.name) <= 60
        assert person.group is None or 0 < len(person.group) <= 40
    for problem in roster.problems:
        assert len(problem.value) <= 60
        assert sentence(problem).isprintable()


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, length = chance.randrange(len(data) + 1), chance.randint(1, 4)
        data[at : at + length] = chance.choice(
            [b"", chance.randbytes(length), chance.choice(PIECES).encode()]
        )
    return bytes(data)


@pytest.mark.parametrize("seed", range(2))
def test_any_text_gives_people_or_problems(seed):
    chance = random.Random(seed)
    for _ in range(1_000):
        assert_sound("".join(chance.choices(PIECES, k=chance.randint(0, 30))))


def test_any_corrections_give_people_or_problems():
    chance = random.Random(3)
    files = [
        path.read_bytes() for path in sorted([*MISREAD.glob("*.[ct]??"), *SAMPLES.glob("*.csv")])
    ]

    def some(items):
        return [item for item in items if chance.random() < 0.3]

    for _ in range(300):
        roster = read(file := damaged(chance.choice(files), chance))
        keys = [line.key for line in roster.lines]
        assert_sound(
            file,
            columns={
                column.key: ColumnUse(chance.choice(get_args(Meaning)), chance.choice(["", *ALL]))
                for column in some(roster.columns)
            },
            cells={
                key: {x: chance.choice(PIECES) for x in some(range(-1, 6))} for key in some(keys)
            },
            left_out=some(keys),
            accepted=some(keys),
            date_order=chance.choice([None, *get_args(DateOrder)]),
        )


@pytest.mark.parametrize("seed", range(2))
def test_any_damage_gives_people_or_problems(seed):
    chance = random.Random(seed)
    for path in sorted(SAMPLES.glob("[a-z]*")):
        for _ in range(30):
            assert_sound(damaged(path.read_bytes(), chance))


@pytest.mark.parametrize("seed", quick_first([0], range(2)))
def test_any_value_inside_a_workbook_gives_people_or_problems(seed):
    chance = random.Random(seed)
    values = [b"", b"0", b"-1", b"9" * 30, b"1e999", b"nan", b"s", b"b", b"ZZZ9", "²".encode()]
    for name in ("libreoffice.ods", "libreoffice.xlsx"):
        whole = unzipped((SAMPLES / name).read_bytes())
        read_parts = [part for part in whole if re.search(r"content\.xml|sheet2\.xml$|book", part)]
        for _ in range(15):
            part = chance.choice(read_parts)
            changed = re.sub(
                rb'(?<==")[^"]*|(?<=<v>)[^<]*',
                lambda found: chance.choice(values) if chance.random() < 0.02 else found[0],
                whole[part],
            )
            assert_sound(zipped(whole | {part: changed}))
