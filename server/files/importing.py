"""Reads an exported tournament. Every event is applied before any is stored."""

import contextlib
import io
import time
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.kinds import kind_of
from engine.refusal import Refusal
from engine.stream import ORGANISER, SERVER, Context, Tick
from engine.tournament.events import Drawn
from engine.tournament.questions import Desk
from engine.tournament.state import Tournament
from engine.tournament.views import desk
from server.codec import Converter, pack
from server.files.json_reader import JsonReader, NotJson
from server.files.results import Results
from server.files.text import NOTEPAD, NotText, detect
from server.files.transfer import VERSION, Missing
from server.live.snapshot import Snapshot, stored_events
from server.store.interface import Append, Row
from server.store.packed_rows import PackedRows

MOST_EVENTS = 500_000
MOST_LOG_BYTES = 64 * 2**20
"""These two bound one stream, which is all that is in memory unpacked."""
SNIFFED_BYTES = 2**20
_NOT_ASCII = bytes(range(128, 256))
_LATEST = 2**53
_FIELDS = {"plansza": int, "warning": str, "tournament": str, "time": int, "missing": list[Missing]}
_HEADER = {"plansza", "tournament", "time"}
_PAIR = Converter(tuple[str | None, dict[str, Any]])


class Import(NamedTuple):
    appends: list[Append]
    """The tournament's comes first."""
    missing: list[str]


class _StoredLog(NamedTuple):
    stream: str
    pairs: Iterator[Any]


def read_transfer(file: IO[bytes], now: int) -> Import:
    """The file's fields may be in any order, so it is read again for each thing that is needed."""
    try:
        file.seek(0)
        # Half a character at its end could make UTF-8 look like a code page.
        encoding = detect(file.read(SNIFFED_BYTES).rstrip(_NOT_ASCII), NOTEPAD)
        with io.TextIOWrapper(file, "utf-8" if encoding == "ascii" else encoding) as text:
            return _read(text, now)
    except NotText:
        raise Refusal("bad_file", "not an exported tournament: it is binary data") from None
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_file", f"not an exported tournament: {error}"[:200]) from None


def _read(text: io.TextIOWrapper, now: int) -> Import:
    header = _header(text)
    id, shift = header["tournament"], now - header["time"]
    logs = (log for field, log in _parts(text) if field == "streams" and log.stream == id)
    if (own := next(logs, None)) is None:
        raise Refusal("bad_file", "the tournament's own log is missing")
    snapshot, append = _load(own, now, shift)
    tournament, rooms, missing = snapshot.state, {}, []
    if not isinstance(tournament, Tournament) or tournament.deleted:
        raise Refusal("bad_file", "the file holds no tournament")
    for field, part in _parts(text):
        if field == "missing":
            missing = [each.stream for each in part]
        elif field == "streams" and part.stream != id:
            if part.stream in rooms:
                raise Refusal("bad_file", f"the log of {part.stream} is there twice")
            rooms[part.stream] = _load_room(part, tournament, now, shift)
    awaited = {outgoing.letter.to for outgoing in snapshot.outbox}
    if absent := set(tournament.rooms).difference(rooms, awaited, missing):
        raise Refusal("bad_file", f"the log of {min(absent)} is missing")
    return Import([append, *(rooms[room] for room in sorted(rooms))], missing)


def _header(text: io.TextIOWrapper) -> dict[str, Any]:
    header = {}
    for field, value in _parts(text):
        header[field] = value
        if field == "plansza" and value > VERSION:
            raise Refusal("unsupported_version", "the file is from a newer Plansza")
        if header.keys() >= _HEADER:
            return header
    raise ValueError(f"it has no field `{min(_HEADER - header.keys())}`")


def _parts(text: io.TextIOWrapper) -> Iterator[tuple[str, Any]]:
    """The file's fields from its start, and for a field of logs, each of them."""
    text.seek(0)
    reader = JsonReader(text)
    for field in reader.keys():  # noqa: SIM118
        if field in ("streams", "set_aside"):
            for stream in reader.keys():  # noqa: SIM118
                yield field, _StoredLog(stream, pairs := _counted(stream, reader.items()))
                for _ in pairs:  # those that the caller did not want
                    pass
        elif field in _FIELDS:
            yield field, msgspec.convert(reader.value(), _FIELDS[field])
        else:
            raise ValueError(f"it has an unknown field `{field}`")
    reader.end()


def _counted(stream: str, pairs: Iterator[Any]) -> Iterator[Any]:
    for number, pair in enumerate(pairs):
        if number == MOST_EVENTS:
            raise Refusal("too_large", f"{stream[:40]} has more than {MOST_EVENTS} events")
        yield pair


def _load_room(log: _StoredLog, tournament: Tournament, now: int, shift: int) -> Append:
    if log.stream in tournament.rooms:
        snapshot, append = _load(log, now, shift)
        if (origin := snapshot.state.setup.origin) and origin.tournament == tournament.id:
            return replace(append, rows=PackedRows(append.rows))
    raise Refusal("bad_file", f"{log.stream[:40]} is no room of this tournament")


def _load(log: _StoredLog, now: int, shift: int) -> tuple[Snapshot, Append]:
    stream, rows, size = log.stream, list[Row](), 0
    try:
        snapshot = Snapshot(kind_of(stream))
        shape = stored_events(snapshot.kind)
        for seq, pair in enumerate(log.pairs, 1):
            command, fields = _PAIR.convert(pair)
            if "at" in fields:  # clocks go on from where they stood, in this store's game time
                fields["at"] += shift
            event = shape.convert(fields)
            snapshot = snapshot.after(event, seq)
            if isinstance(event, Drawn):
                _require_layout_of_entrants(snapshot.state, event)
            row = Row(seq, command, pack(event))
            if (size := size + len(pack(row))) > MOST_LOG_BYTES:
                raise Refusal("too_large", f"{stream} has more than {MOST_LOG_BYTES // 2**20} MB")
            rows.append(row)
        append = snapshot.to_append(stream, rows, now)
        if snapshot.state.id != stream or abs(append.wake or 0) > _LATEST:
            raise ValueError("the log is another stream's, or its clock is beyond any store")
        _dry_run(snapshot, now)
        return snapshot, append
    except Exception as error:  # the engine trusts its log, so an altered one can fail anywhere
        if isinstance(error, Refusal) and error.code == "too_large":
            raise
        where = f"{stream[:40]} is damaged near event {len(rows) + 1}"
        raise Refusal(
            "bad_file", where + (f": {error}" if isinstance(error, NotJson) else "")
        ) from error


def _require_layout_of_entrants(tournament: Tournament, draw: Drawn) -> None:
    """The cup is built from the event's matches, so nothing else would notice a damaged layout."""
    if {entry for group in draw.layout for entry in group} != set(
        tournament.cups[draw.cup].entrants
    ):
        raise ValueError("the layout does not hold the cup's entrants")


def _dry_run(snapshot: Snapshot, now: int) -> None:
    """Does what the server will soon do with the stream, so that it fails before it is stored."""
    state, wall = snapshot.state, int(time.time() * 1000)
    pack([snapshot.kind.view(state), snapshot.kind.you(state, SERVER)])
    with contextlib.suppress(Refusal):
        snapshot.kind.decide(
            state, Tick(), Context(state.id, SERVER, now, wall, lambda: "0" * 64, ())
        )
    if isinstance(state, Tournament):
        Results(state, "en", True).sheets()
        pack(desk.answer(state, Desk(), ORGANISER, wall))
