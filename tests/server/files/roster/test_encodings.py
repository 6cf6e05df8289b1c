"""Text files in every encoding: read rightly, or stopped until the encoding is named."""

import pytest

from tests.server.files.roster.reading import (
    EXPECTED,
    SAMPLES,
    codes,
    names,
    problems,
    read,
    summaries,
    xlsx,
)

CLEAN = (SAMPLES / "clean.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "encoding",
    ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "iso8859_2", "cp852", "mac_latin2"],
)
def test_encodings(encoding):
    assert summaries(CLEAN.encode(encoding)) == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2", "cp852"])
@pytest.mark.parametrize(
    "name", ["Jan Bąk", "Iga Bąk", "Jan Śliwa", "Jan Kuźma", "Łucja Żółć", "JAŚ WĄS"]
)
def test_one_name_is_too_little_to_detect_from_but_is_never_misread(name, encoding):
    file = name.encode(encoding)
    assert [p.name for p in read(file).people] == [name] or codes(file) == ["bad_encoding"]
    assert names(file, encoding) == [name]


def test_a_wrong_guess_that_gives_real_letters_is_a_problem():
    file = "Iga Bąk\nOla Nowak".encode("cp1250")
    assert (read(file).encoding, problems(file)) == ("iso8859-2", [("bad_encoding", 1, "Iga Bšk")])
    assert read(file, "cp1250").encoding == "cp1250"


def test_foreign_letters_are_doubted_only_in_a_guessed_code_page():
    assert names("Jan Liška".encode("iso8859-2"), "iso8859-2") == ["Jan Liška"]
    assert names("Jan Liška") == names(xlsx(A=[["Jan Liška"]])) == ["Jan Liška"]


def test_foreign_names_in_code_pages():
    assert names("Олена Коваль".encode("cp1251")) == ["Олена Коваль"]
    assert names("Jörg Müller".encode("cp1252")) == ["Jörg Müller"]


def test_a_file_in_two_encodings_is_stopped():
    file = "Łucja Żółć\n".encode() + "Jan Bąk".encode("cp1250")
    assert "bad_encoding" in codes(file)
    assert [(p.code, p.row, p.value) for p in read(file, "utf-8").problems] == [
        ("bad_encoding", 2, "Jan B\ufffdk")
    ]


def test_a_named_encoding_drops_the_byte_order_mark():
    assert names('sep=;\n"Imię";Klasa\nOla;4a'.encode("utf-8-sig"), "utf-8") == ["Ola"]


def test_the_end_of_file_mark_of_dos():
    assert names(b"Ola Nowak\r\n\x1a") == ["Ola Nowak"]


def test_letters_after_a_long_stretch_of_ascii():
    file = "name,notes\n" + f"Ola,{'x' * 250}\n" * 1_000 + "Łucja,x"
    assert names(file)[-1] == "Łucja"
