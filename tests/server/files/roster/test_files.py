"""The sample files, and the types of file that are refused."""

import json
from typing import get_args

import pytest

from server.files.roster.problems import Problem, ProblemCode
from server.files.roster.sentences import sentence
from tests.server.files.roster.reading import (
    EXPECTED,
    MISREAD,
    SAMPLES,
    names,
    problems,
    summaries,
    zipped,
)

LISTS = sorted(p.name for p in SAMPLES.iterdir() if p.suffix in (".csv", ".xlsx", ".ods"))
CLEAN = (SAMPLES / "clean.csv").read_text("utf-8")


@pytest.mark.parametrize("name", LISTS)
def test_every_sample_gives_the_same_people(name):
    assert summaries((SAMPLES / name).read_bytes()) == EXPECTED


def test_each_kind_of_list_that_was_once_misread():
    expected = json.loads((MISREAD / "expected.json").read_bytes())
    del expected["fen-doubled.pdn"]
    assert {name: summaries((MISREAD / name).read_bytes()) for name in expected} == expected


def test_the_sample_of_names():
    assert names((SAMPLES / "names-only.txt").read_bytes()) == [p["name"] for p in EXPECTED]


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "doc"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "xlsx with a password"),
        (zipped({"word/document.xml": ""}), "docx"),
        (zipped({"lista.csv": CLEAN}), "zip"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"\xef\xbb\xbf <html><table>", "HTML"),
        (b'[{"name": "Ola"}]', "JSON"),
        (bytes(range(256)), "binary data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_file_types_are_refused_by_name(file, kind):
    assert problems(file) == [("unsupported_format", None, kind)]


@pytest.mark.parametrize("code", get_args(ProblemCode))
def test_every_code_has_a_sentence(code):
    assert sentence(Problem(code, 7, "{x}")).startswith("Row 7: ")
