"""Turns a PDN file's bytes into the plain text that the scanner reads."""

from engine.refusal import Refusal
from server.files.text import UNICODE, Decoded, NotText, decode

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
# Marks left by joining files, the DOS end of file, and what word processors put between words.
_PLAIN = str.maketrans("\ufeff\x1a\0\xa0\u200b\r\x85\u2028", "     \n\n\n")


def plain_text(data: bytes, encoding: str | None) -> Decoded:
    for signature, name in _OTHER_FILE_TYPES.items():
        if data.startswith(signature):
            raise Refusal("bad_file", f"this is {name}, not a PDN file")
    try:
        text, encoding = decode(data, _ENCODINGS, encoding)
    except NotText:
        raise Refusal("bad_file", "this is binary data, not a PDN file") from None
    return Decoded(text.replace("\r\n", "\n").translate(_PLAIN), encoding)
