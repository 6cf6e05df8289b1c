"""Bytes to text. Rosters know Unicode and the Polish code pages; PDN has others too."""

import re
from itertools import islice

from engine.refusal import Refusal
from server.files.roster import encoding
from server.files.roster.model import Unreadable

_PACKED = {
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\x1f\x8b": "a gzip archive",
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7z archive",
    b"%PDF-": "a PDF document",
}
_CYRILLIC_PAGES = ("cp1251", "cp866", "koi8_r")
_COMMON = re.compile("[оеаинтсрвл]")
_HIGH_RUN = re.compile(rb"[\x80-\xff]{1,40}")
_SAMPLE = 2_000
# The Western page has vowels (à ã å ï è ò ø) where the Polish one has consonants or rare letters,
# and no vowel follows a Polish ń.
_WESTERN = re.compile(
    rb"[\xe0\xe3\xe5\xef](?![A-Z])|\xf1[aeiou]|(?<=[^\Waeiouy])[\xe8\xf2\xf8][^\Waeiouy]"
)
# Letters in the Polish pages, and signs such as ³ or ¿ in the Western one.
_POLISH = re.compile(rb"[A-Za-z][\x80-\x90\x98-\x9f\xa1-\xbf]|[\x8c-\x8f\x9d\xa1-\xaf][a-z]")
# The notation's own ½ and ×, which would be taken for letters of some code page.
_TIE, _CAPTURE = re.compile(rb"\xbd ?[-:] ?\xbd"), re.compile(rb"(?<=\d)\xd7(?=[\da-h])")
# The one Polish word with as many accented letters in a row as a Cyrillic one has.
_BILE = {word.encode(page) for word in ("żółć", "Żółć", "ŻÓŁĆ") for page in ("cp1250", "cp852")}
# Marks left by joining files, the DOS end of file, and what word processors put between words.
_PLAIN = str.maketrans("\ufeff\x1a\0\xa0\u200b\r\x85\u2028", "     \n\n\n")


def decode(data: bytes) -> str:
    for mark, name in _PACKED.items():
        if data.startswith(mark):
            raise Refusal("bad_file", f"this is {name}, not a PDN file")
    data = _CAPTURE.sub(b"x", _TIE.sub(b"1/2-1/2", data))
    try:
        text = _eight_bit(data) or encoding.decode(data)
    except Unreadable:
        raise Refusal("bad_file", "this is binary data, not a PDN file") from None
    return text.replace("\r\n", "\n").translate(_PLAIN)


def _eight_bit(data: bytes) -> str | None:
    """UTF-8 that is cut short or a little damaged, or a Cyrillic or Western code page."""
    if b"\0" in data[:4096]:
        return None
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    if not damaged:
        return None
    if len(text) - len(text.encode("ascii", "ignore")) > 4 * damaged:
        return text
    runs = [found[0] for found in islice(_HIGH_RUN.finditer(data), _SAMPLE)]
    words = b" ".join(run for run in runs if len(run) > 3 and run not in _BILE)
    if 2 * len(words) <= sum(map(len, runs)):  # in Latin scripts, accents are scattered
        western, polish = (len(each.findall(data, 0, 2**20)) for each in (_WESTERN, _POLISH))
        return data.decode("cp1252", "replace") if western > polish else None
    page = max(_CYRILLIC_PAGES, key=lambda page: len(_COMMON.findall(words.decode(page, "ignore"))))
    return data.decode(page, "replace")
