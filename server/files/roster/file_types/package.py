"""Lays an xlsx out as Excel does.

The format lets a program name its parts freely, and link them. Calamine looks only in Excel's
places, and without the shared strings or the styles it would lose text and dates.
"""

import io
import posixpath
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring
from zipfile import ZipFile

_LINK_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_USUAL = "xl/workbook.xml"


def in_excels_layout(data: bytes) -> bytes:
    """Any other kind of workbook is returned as it is."""
    if not data.startswith(b"PK"):
        return data
    source = ZipFile(io.BytesIO(data))
    names = {_normal(name): name for name in source.namelist()}

    def read(path: str) -> bytes:
        part = source.read(names[path])
        return tostring(fromstring(part)) if b"\0" in part[:4] else part  # calamine wants UTF-8

    def links(path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one links to, by the link's id."""
        folder, name = posixpath.split(path)
        listing = _normal(f"{folder}/_rels/{name}.rels")
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                _normal(posixpath.join(folder, link.get("Target", "").replace("\\", "/"))),
            )
            for link in (fromstring(read(listing)) if listing in names else [])
        }

    roots = (name.removesuffix("_rels/.rels") for name in names if name.endswith("_rels/.rels"))
    root = min(roots, key=len, default="")
    main = next((p for kind, p in links(root).values() if kind == "officeDocument"), _USUAL)
    if main not in names and (main := _USUAL) not in names:
        return data
    linked, old = links(main), fromstring(read(main))
    parts = {}
    for kind in ("sharedStrings", "styles"):
        usual = _normal(f"{posixpath.dirname(main)}/{kind}.xml")
        path = next((p for k, p in linked.values() if k == kind and p in names), usual)
        if path in names:
            parts[f"xl/{kind}.xml"] = read(path)
    book, listing = Element("workbook", {"xmlns:r": _LINK_TYPES}), Element("Relationships")
    for settings in old.findall("{*}workbookPr"):
        SubElement(book, "workbookPr", date1904=settings.get("date1904", "0"))
    sheets = SubElement(book, "sheets")
    moved: dict[str, str] = {}
    for number, sheet in enumerate(old.findall("{*}sheets/{*}sheet"), 1):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        kind, path = linked[link]
        if kind in ("chartsheet", "dialogsheet"):
            continue
        if path not in moved:
            moved[path] = f"worksheets/sheet{number}.xml"
            parts[f"xl/{moved[path]}"] = read(path)
        named = {"name": sheet.get("name", ""), "state": sheet.get("state", "visible")}
        SubElement(sheets, "sheet", named | {"sheetId": str(number), "r:id": link})
        SubElement(
            listing, "Relationship", Id=link, Type=f"{_LINK_TYPES}/worksheet", Target=moved[path]
        )
    top = Element("Relationships")
    SubElement(top, "Relationship", Id="r", Type=f"{_LINK_TYPES}/officeDocument", Target=_USUAL)
    for path, element in (
        (_USUAL, book),
        ("xl/_rels/workbook.xml.rels", listing),
        ("_rels/.rels", top),
    ):
        parts[path] = tostring(element, "utf-8")
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    return file.getvalue()


def _normal(path: str) -> str:
    return posixpath.normpath("/" + unquote(path).replace("\\", "/")).lstrip("/").lower()
