"""`plansza roster`."""

import json
import os
import subprocess
import sys

from tests.server.files.roster.reading import (
    ALL,
    EXPECTED,
    MISREAD,
    SAMPLES,
)


def roster_command(*arguments, **options):
    command = [sys.executable, "-m", "server", "roster", *arguments]
    return subprocess.run(command, capture_output=True, **options)


def test_the_command_prints_json_in_utf8_on_any_console():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = roster_command(SAMPLES / "polish-excel.csv", "--json", env=environment)
    assert (done.returncode, json.loads(done.stdout)) == (0, EXPECTED)


def test_the_command_prints_a_table():
    done = roster_command("-", input=b"name,email\nOla,o@example.org")
    assert done.stdout.decode().splitlines() == [
        "Row  Name  Born  Group  Games",
        f"2    Ola   -     -      {', '.join(ALL)}",
        "",
        "People: 1",
        "Columns not used: email",
    ]


def test_the_command_names_skipped_rows_and_adds_keys_only_for_columns_that_are_there():
    done = roster_command(MISREAD / "label-row.csv", "--json")
    assert [list(person) for person in json.loads(done.stdout)] == [list(EXPECTED[0])] * 2
    assert 'Row 6: "Średnia klasy 8" was skipped as a label.' in done.stderr.decode()
    file = "Uczeń;Rocznik;Płeć;Ma telefon\nOla Nowak;2015;K;nie\nJan Bąk;2014;?!;tak"
    done = roster_command("-", "--json", input=file.encode())
    ola = json.loads(done.stdout)[0]
    assert list(ola.items())[4:] == [("year", 2015), ("sex", "f"), ("no_phone", True)]
    assert b'Row 3: "?!" was not understood.' in done.stderr


def test_the_command_prints_nobody_if_a_row_is_broken(tmp_path):
    done = roster_command("-", "--json", input=b"name,born\nOla,\nJan,31.02.2015")
    assert (done.returncode, done.stdout) == (1, b"")
    assert b'Row 3: "31.02.2015"' in done.stderr
    assert roster_command(tmp_path / "absent.csv").stderr.startswith(b"plansza: cannot read")


def test_the_command_says_what_it_guessed_and_takes_another_encoding():
    file = "Iga Bąk".encode("cp1250")
    guessed = roster_command("-", input=file)
    assert (guessed.returncode, guessed.stdout) == (1, b"")
    assert b"Read as iso8859-2" in guessed.stderr
    named = roster_command("-", "--json", "--encoding", "Windows-1250", input=file)
    assert (json.loads(named.stdout)[0]["name"], named.stderr) == ("Iga Bąk", b"")
    unknown = roster_command("-", "--encoding", "zlib", input=file)
    assert unknown.stderr.startswith(b"plansza: 'zlib' is not a text encoding")
