"""Tells a file's type from its bytes, whatever it is called, and hands it to that type's reader."""

import io
import re
import zipfile
import zlib

from server.files import text
from server.files.roster.file_types.delimited import read_delimited
from server.files.roster.file_types.workbook import read_workbook
from server.files.roster.grid import Sheet
from server.files.roster.layout.running_text import one_name_a_row
from server.files.roster.limits import MOST_BYTES
from server.files.roster.problems import Unreadable

_ENCODINGS = (*text.UNICODE, "cp1250", "iso8859-2", "cp852", "mac-latin2", "cp1251")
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
_OLD_OFFICE_STREAMS = {
    "EncryptedPackage": "xlsx with a password",
    "WordDocument": "doc",
    "PowerPoint Document": "ppt",
}
_ZIP_PARTS = {
    "word/document.xml": "docx",
    "ppt/presentation.xml": "pptx",
    "xl/workbook.bin": "xlsb",
    "index/document.iwa": "Numbers or Pages",
    "content.xml": "odt or odp",
}
_WORKBOOK = re.compile(rb"<(\w+:)?workbook\s")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
_MARKUP = {
    "HTML": re.compile(r"<(!doctype html|html|head|meta|body|table)\b", re.IGNORECASE),
    "XML": re.compile(r"<\?xml"),
    "JSON": re.compile(r'\[\s*[{"]|\{\s*"'),
}


def read_sheets(data: bytes, encoding: str | None) -> tuple[list[Sheet], str | None]:
    """The sheets, and the encoding that they were read in. A workbook has none."""
    if len(data) > MOST_BYTES:
        raise Unreadable("too_large")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        _require_zipped_workbook(data)
        return _workbook(data), None
    if data.startswith(_OLD_OFFICE):
        for stream, kind in _OLD_OFFICE_STREAMS.items():
            if stream.encode("utf-16-le") in data:
                raise Unreadable("unsupported_format", kind)
        return _workbook(data), None
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable("unsupported_format", kind)
    try:
        decoded = text.decode(data, _ENCODINGS, encoding)
    except text.NotText:
        raise Unreadable("unsupported_format", "binary data") from None
    for kind, opening in _MARKUP.items():
        if opening.match(decoded.text[:1000].lstrip()):
            raise Unreadable("unsupported_format", kind)
    return [read_delimited(decoded.text)], decoded.encoding


def _workbook(data: bytes) -> list[Sheet]:
    """Names may run on along a row, or inside one cell, in a workbook too."""
    return [
        one_name_a_row(((r.number, "\t".join(r.cells.values())) for r in sheet.rows), sheet.title)
        or sheet
        for sheet in read_workbook(data)
    ]


def _require_zipped_workbook(data: bytes) -> None:
    parts = _unzipped(data)
    if "xl/workbook.xml" in parts or any(_WORKBOOK.search(part[:1000]) for part in parts.values()):
        return
    if b"opendocument.spreadsheet" not in parts.get("mimetype", b""):
        kinds = (kind for part, kind in _ZIP_PARTS.items() if part in parts)
        raise Unreadable("unsupported_format", next(kinds, "zip"))
    if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
        raise Unreadable("unsupported_format", "ods with a password")


def _unzipped(data: bytes) -> dict[str, bytes]:
    """Unpacks no more than the declared sizes, so a zip that understates one fails its checksum."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = archive.infolist()
        if sum(max(member.file_size, member.compress_size) for member in members) > MOST_BYTES:
            raise Unreadable("too_large")
        # Python unpacks the other methods without a bound, and no spreadsheet uses them.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise Unreadable("damaged_file")
        return {
            m.filename.replace("\\", "/").lower(): archive.open(m).read(m.file_size + 1)
            for m in members
        }
    except _ZIP_FAULTS:
        raise Unreadable("damaged_file") from None
