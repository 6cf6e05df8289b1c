"""Bytes to text. Code pages are judged by how Polish they come out: general detectors need
more text than a class list has."""

import codecs
import re
from collections import Counter

from server.files.roster.model import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CODE_PAGES = ("cp1250", "iso8859_2", "cp852", "mac_latin2", "cp1251")  # a tie goes to the first
_POLISH = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"
_FOREIGN = "áäâçčéëěíîňöôřšßúüýžÁÄČÉÖŘŠÜŽ"
_PUNCTUATION = "\xa0–—„”“’‘…•"
_POLISH_UTF8 = re.compile(b"|".join(letter.encode() for letter in _POLISH))
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
_CYRILLIC = re.compile("[\u0400-\u04ff]{3,}")
_CONTROLS = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 2_000

# UTF-8 that was once opened as a code page and saved, and letters that a code page lacked.
_MOJIBAKE = {
    letter.encode().decode(page, "ignore")
    for letter in _POLISH
    for page in ("cp1250", "cp1252", "latin-1")
}
_GARBLED = re.compile(
    "|".join(re.escape(pair) for pair in sorted(_MOJIBAKE) if len(pair) == 2)
    + r"|[\ufffd\x80-\x9f\u2500-\u259f]|\?[^\W\d]|[^\W\d][³¹±¶¿]|[£¯¦][a-z]"
)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = encoding or _unmarked_utf16(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding or _POLISH_UTF8.search(data):
            text = data.decode(encoding or "utf-8", "replace")  # the damaged cells get named
        else:
            text = _from_code_page(data)
    if len(_CONTROLS.findall(text[:4096])) > len(text[:4096]) // 50 or "\0" * 64 in text[:4096]:
        raise Unreadable("unsupported_format", "binary data")
    return text


def is_garbled(text: str) -> bool:
    return bool(_GARBLED.search(text))


def _unmarked_utf16(data: bytes) -> str | None:
    start = data[:1024]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) <= len(start) // 5:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _from_code_page(data: bytes) -> str:
    words: Counter[bytes] = Counter()
    for match in _WORD.finditer(data):
        if not match[0].isascii():
            words[match[0]] += 1
            if len(words) == _SAMPLE:
                break
    best = max(
        _CODE_PAGES, key=lambda page: sum(_score(word.decode(page, "replace")) for word in words)
    )
    return data.decode(best, "replace")


def _score(word: str) -> int:
    odd_case = not (word.islower() or word.istitle() or word.isupper())
    if _CYRILLIC.fullmatch(word):
        return 0 if odd_case else 3 * len(word)
    return -4 * odd_case + sum(
        4 if c in _POLISH else 2 if c in _PUNCTUATION else 1 if c in _FOREIGN else -4
        for c in word
        if not c.isascii()
    )
