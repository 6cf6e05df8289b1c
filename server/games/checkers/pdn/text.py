"""Turns a PDN file's bytes into the plain text that the scanner reads."""

import re

from engine.refusal import Refusal
from server.files.text import UNICODE, Decoded, NotText, decode, detect

_ENCODINGS = (
    *UNICODE,
    *("cp1250", "iso8859-2", "cp852", "mac-latin2"),  # Polish
    *("cp1251", "cp866", "koi8-r"),  # Cyrillic
    "cp1252",  # Western
)
_OTHER_FILE_TYPES = {
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\x1f\x8b": "a gzip archive",
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7z archive",
    b"%PDF-": "a PDF document",
}
# The notation's own ½-½ and ×, which most of these code pages lack, or have letters for.
_TIE, _CAPTURE = re.compile(rb"\xbd ?[-:] ?\xbd"), re.compile(rb"(?<=\d)\xd7(?=[\da-h])")
# Moves and tags in plain ASCII say nothing of the encoding, and would drown out the few names.
_ASCII_WORDS = re.compile(rb"(?<![^ \r\n])(?:[!-~]++[ \r\n]++)++")
# Marks left by joining files, the DOS end of file, and what word processors put between words.
_PLAIN = str.maketrans("\ufeff\x1a\0\xa0\u200b\r\x85\u2028", "     \n\n\n")


def plain_text(data: bytes, encoding: str | None) -> Decoded:
    for signature, name in _OTHER_FILE_TYPES.items():
        if data.startswith(signature):
            raise Refusal("bad_file", f"this is {name}, not a PDN file")
    data = _CAPTURE.sub(b"x", _TIE.sub(b"1/2-1/2", data))
    try:
        encoding = encoding or detect(_ASCII_WORDS.sub(b"", data), _ENCODINGS)
    except NotText:
        raise Refusal("bad_file", "this is binary data, not a PDN file") from None
    text = decode(data, _ENCODINGS, encoding).text
    return Decoded(text.replace("\r\n", "\n").translate(_PLAIN), encoding)
