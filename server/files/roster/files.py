"""Tells a file's format from its bytes, whatever it is called."""

import re

from server.files.roster.delimited import read_delimited
from server.files.roster.encoding import decode
from server.files.roster.grid import Sheet
from server.files.roster.model import MOST_BYTES, Unreadable

_SIGNATURES = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"\x1f\x8b": "gzip",
    b"Rar!\x1a": "RAR",
    b"7z\xbc\xaf": "7z",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_OFFICE_STREAMS = {"EncryptedPackage": "xlsx with a password", "WordDocument": "doc"}
_ZIP_PARTS = {
    "word/document.xml": "docx",
    "ppt/presentation.xml": "pptx",
    "xl/workbook.bin": "xlsb",
    "Index/Document.iwa": "Numbers or Pages",
    "content.xml": "odt or odp",
}
_MARKUP = {
    "HTML": re.compile(r"<(!doctype html|html|head|meta|body|table)\b", re.IGNORECASE),
    "XML": re.compile(r"<\?xml"),
    "JSON": re.compile(r'\[\s*[{"]|\{\s*"'),
}


def read_sheets(data: bytes) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise Unreadable("too_large")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_workbook(data)
    if data.startswith(_OLD_OFFICE):
        kinds = (k for s, k in _OLD_OFFICE_STREAMS.items() if s.encode("utf-16-le") in data)
        raise Unreadable("unsupported_format", next(kinds, "xls"))
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable("unsupported_format", kind)
    text = decode(data)
    for kind, opening in _MARKUP.items():
        if opening.match(text[:1000].lstrip()):
            raise Unreadable("unsupported_format", kind)
    return [read_delimited(text)]


def _read_workbook(data: bytes) -> list[Sheet]:
    # Imported here so that `plansza` starts without the zip and XML libraries.
    from server.files.roster.archive import Archive
    from server.files.roster.ods import read_ods
    from server.files.roster.xlsx import WORKBOOK, read_xlsx

    archive = Archive(data)
    if WORKBOOK in archive:
        return read_xlsx(archive)
    if "mimetype" in archive and b"opendocument.spreadsheet" in archive.read("mimetype"):
        return read_ods(archive)
    kinds = (kind for part, kind in _ZIP_PARTS.items() if part in archive)
    raise Unreadable("unsupported_format", next(kinds, "zip"))
