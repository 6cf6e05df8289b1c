"""The zip of XML parts that an xlsx or ods file is, opened within limits."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from server.files.roster.model import MOST_BYTES, Unreadable

_MOST_ELEMENTS = 600_000
_MOST_DEPTH = 64
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS:
            raise Unreadable("damaged_file") from None
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > MOST_BYTES:
            raise Unreadable("too_large")
        self._members = {m.filename.replace("\\", "/").lower(): m for m in members}
        self._bytes = MOST_BYTES  # many sheets may name one part
        self._elements = _MOST_ELEMENTS

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._members

    def read(self, path: str) -> bytes:
        member = self._members.get(path.lower())
        # Python unpacks the other methods without a bound, and no spreadsheet uses them.
        if not member or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("damaged_file")
        self._bytes -= max(member.file_size, member.compress_size)
        if self._bytes < 0:
            raise Unreadable("too_large")
        try:
            with self._zip.open(member) as part:
                return part.read(member.file_size + 1)  # the declared size may be a lie
        except _ZIP_FAULTS:
            raise Unreadable("damaged_file") from None

    def xml(self, path: str) -> Element:
        """Names lose their prefixes, which differ from one program to the next."""
        builder, depth = TreeBuilder(), 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._elements -= 1
            if self._elements < 0:
                raise Unreadable("too_large")
            if depth > _MOST_DEPTH:
                raise Unreadable("damaged_file")
            builder.start(_local(tag), {_local(k): v for k, v in reversed(attributes.items())})

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(_local(tag))

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = builder.data
        parser.StartDoctypeDeclHandler = _refuse_doctype
        try:
            parser.Parse(self.read(path), True)
        except (expat.ExpatError, LookupError, ValueError):  # the last two: odd encodings
            raise Unreadable("damaged_file") from None
        return builder.close()


def whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 12):
        raise Unreadable("damaged_file")
    return int(text)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_doctype(*_: object) -> None:
    raise Unreadable("damaged_file")  # with no DOCTYPE there are no entities to expand or fetch
