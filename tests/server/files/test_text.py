"""The names of encodings that users may give."""

import pytest

from engine.refusal import Refusal
from server.files.text import named_encoding


@pytest.mark.parametrize(
    ("name", "standard"),
    [("Windows-1250", "cp1250"), ("latin2", "iso8859-2"), ("UTF8", "utf-8"), ("", None)],
)
def test_an_encoding_has_many_names(name, standard):
    assert named_encoding(name) == standard


@pytest.mark.parametrize(
    "name",
    ["polish", "zlib", "rot13", "punycode", "unicode_escape", "utf-7", "a\0", "\ud800", "x" * 999],
    ids=lambda name: ascii(name[:20]),
)
def test_what_is_no_text_encoding_is_refused(name):
    with pytest.raises(Refusal, match="is not a text encoding"):
        named_encoding(name)
