"""Reads a record or an exported tournament, even one that an editor has saved again."""

import msgspec

from server.files.records import record_file
from server.files.records.record_file import RecordFile
from server.files.text import NOTEPAD, NotText, decode
from server.files.transfer import MOST_BYTES, VERSION, Transfer
from server.verify.findings import Unreadable

_PADDING = " \t\r\n\ufeff\x00\x1a"


class _Header(msgspec.Struct):
    plansza_record: int | None = None
    plansza: int | None = None


def read(data: bytes) -> RecordFile | Transfer:
    if len(data) > MOST_BYTES:
        raise Unreadable(f"it has more than {MOST_BYTES // 2**20} MB")
    try:
        text = decode(data, NOTEPAD).text.strip(_PADDING)
    except NotText:
        raise Unreadable("it is binary data, not a JSON object") from None
    if not text.startswith("{"):
        raise Unreadable("it is not a JSON object" if text else "it is empty")
    try:
        header = msgspec.json.decode(text, type=_Header)
        if header.plansza_record is not None:
            _require_known(header.plansza_record, record_file.VERSION)
            file = msgspec.json.decode(text, type=RecordFile)
            if (file.game is None) == (file.tournament is None):
                raise Unreadable("a record holds one game or one tournament")
            return file
        if header.plansza is not None:
            _require_known(header.plansza, VERSION)
            return msgspec.json.decode(text, type=Transfer)
    except msgspec.ValidationError as error:
        raise Unreadable(f"a field is damaged: {error}") from None
    except msgspec.DecodeError as error:
        raise Unreadable(f"it is cut short or damaged: {error}") from None
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    raise Unreadable("it is neither a record nor an exported tournament")


def _require_known(version: int, newest: int) -> None:
    if not 1 <= version <= newest:
        raise Unreadable(f"its format is {version}, and this Plansza knows only up to {newest}")
