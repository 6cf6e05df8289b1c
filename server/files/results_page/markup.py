"""Writes the page. Every text is escaped here, and nowhere else."""

from base64 import b64encode
from html import escape
from importlib.resources import files
from typing import NamedTuple

from engine.tournament.formats.scores import PODIUM

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class Row(NamedTuple):
    rank: int | None
    name: str
    remark: str = ""
    cells: tuple[str, ...] = ()


class Table(NamedTuple):
    title: str
    header: tuple[str, ...]
    rows: list[Row]
    note: str = ""
    final: bool = True
    """Whether its first three have their medals."""


class Section(NamedTuple):
    title: str
    note: str
    tables: list[Table]


def document(
    language: str, title: str, subtitle: str, logo: bytes | None, sections: list[Section]
) -> str:
    style = files(__package__).joinpath("style.css").read_text("utf-8")
    picture = f'<img alt="" src="data:image/png;base64,{b64encode(logo).decode()}">' if logo else ""
    links = [f'<a href="#part-{n}">{escape(each.title)}</a>' for n, each in enumerate(sections)]
    lines = [
        f'<!doctype html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<link rel="icon" href="data:,">',
        _tag("title", f"{title}: {subtitle}"),
        f"<style>\n{style}</style>\n</head>\n<body>\n<main>",
        f"<header>{picture}{_tag('h1', title)}{_tag('p', subtitle)}</header>",
        f"<nav>{''.join(links)}</nav>" if len(links) > 1 else "",
        *(_section(number, section) for number, section in enumerate(sections)),
        "</main>\n</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>" if text else ""


def _section(number: int, section: Section) -> str:
    parts = [_tag("h2", section.title), _tag("p", section.note), *map(_table, section.tables)]
    return f'<section id="part-{number}">{"".join(parts)}</section>'


def _table(table: Table) -> str:
    header = "".join(f'<th scope="col">{escape(title)}</th>' for title in table.header)
    rows = "\n".join(_row(row, table.final) for row in table.rows)
    grid = f"<table><thead><tr>{header}</tr></thead><tbody>\n{rows}\n</tbody></table>"
    note = f"<p>{_tag('small', table.note)}</p>" if table.note else ""
    return _tag("h3", table.title) + grid + note


def _row(row: Row, final: bool) -> str:
    rank = f"<td>{row.rank or '–'}</td>"
    if final and row.rank and row.rank <= PODIUM:
        rank = f'<td class="medal rank-{row.rank}"><b>{row.rank}</b></td>'
    cells = "".join(f"<td>{escape(cell)}</td>" for cell in row.cells)
    return (
        f'<tr>{rank}<th scope="row">{escape(row.name)}{_tag("small", row.remark)}</th>{cells}</tr>'
    )
