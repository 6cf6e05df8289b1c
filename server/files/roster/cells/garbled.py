"""Spots letters that were read or saved in the wrong encoding, so that no such name is entered."""

import re

from server.files.text import UNICODE

_POLISH = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"
_MOJIBAKE = {
    letter.encode().decode(page, "ignore")
    for letter in _POLISH
    for page in ("cp1250", "cp1252", "latin-1")
}
"""What the Polish letters of a UTF-8 file become when it is opened in a code page."""
_GARBLED = re.compile(
    "|".join(re.escape(pair) for pair in sorted(_MOJIBAKE) if len(pair) == 2)
    + r"|[\ufffd\x80-\x9f\u2500-\u259f]|\?[^\W\d]|[^\W\d][³¹±¶¿]|[£¯¦][a-z]"
)

# A wrong guess turns Polish letters into other real ones: Bąk into Bšk, or Kuźma into Kuľma.
_DOUBTFUL = {
    "cp1250": re.compile(r"[ľĽĺ¬«»ˇ˘˝†]|\b[űó]"),
    "cp1251": re.compile("[A-Za-z][^\0-\x7f’–]|[^\0-\x7f’–][A-Za-z]"),
}
_NOT_POLISH = re.compile(rf"[^\0-\x7f{_POLISH}éöü’–„”]|\bó")


def is_garbled(text: str) -> bool:
    """Whether it holds something that no name does, such as "Å¼" or "Micha³"."""
    return bool(_GARBLED.search(text))


def is_doubtful(text: str, guessed_encoding: str) -> bool:
    """Whether it holds a letter that more likely comes from a wrong guess than from a name."""
    doubtful = _DOUBTFUL.get(guessed_encoding, _NOT_POLISH)
    return guessed_encoding not in UNICODE and bool(doubtful.search(text))
