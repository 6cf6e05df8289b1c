"""Checks an uploaded logo. Only PNG is taken, which cannot hold a script; the browser converts."""

import hashlib
import struct
import zlib
from collections.abc import Iterator

from engine.refusal import Refusal
from engine.tournament.state import Logo

MOST_PIXELS = 2000
"""On a side. A small file can unpack to a picture that exhausts the hall screen's memory."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DRAWING = (b"IHDR", b"PLTE", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"IDAT", b"IEND")


def read_logo(data: bytes) -> Logo:
    """Keeps only the chunks that draw the picture: the others may name a person or a place."""
    if not data.startswith(_SIGNATURE):
        raise Refusal("bad_file", "a logo must be a PNG file")
    chunks = [(kind, chunk) for kind, chunk in _chunks(data) if kind in _DRAWING]
    header = chunks[0][1]
    if not header.startswith(b"\0\0\0\x0dIHDR") or all(kind != b"IDAT" for kind, _ in chunks):
        raise Refusal("bad_file", "the PNG file holds no picture")
    if not all(1 <= side <= MOST_PIXELS for side in struct.unpack_from(">II", header, 8)):
        raise Refusal("too_large", f"a logo has 1 to {MOST_PIXELS} pixels on a side")
    png = _SIGNATURE + b"".join(chunk for _, chunk in chunks)
    return Logo(png, hashlib.sha256(png).hexdigest()[:12])


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each chunk's kind and all its bytes, up to the one that ends the file."""
    start, kind = len(_SIGNATURE), b""
    while kind != b"IEND":
        end = start + 12 + int.from_bytes(data[start : start + 4])
        chunk, kind = data[start:end], data[start + 4 : start + 8]
        if end > len(data) or zlib.crc32(chunk[4:-4]) != int.from_bytes(chunk[-4:]):
            raise Refusal("bad_file", "the PNG file is damaged or cut short")
        yield kind, chunk
        start = end
