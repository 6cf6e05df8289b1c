"""The log: text for a person, JSON lines for a collector, and no secret in either."""

import atexit
import json
import logging
import queue
import re
import sys
import traceback
from datetime import UTC, datetime
from logging.handlers import QueueHandler, QueueListener

MOST_WAITING = 10_000

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_REDACTIONS = [
    # A stream's id is a private link, and a tournament's begins with its join code.
    (re.compile(r"\b([rt]-)[a-z2-7]{8}(?=[a-z2-7]{4}\b)"), r"\1…"),
    # Seeds, keys, invitations, and tokens or their hashes.
    (re.compile(r"\b[0-9a-f]{32,}\b"), "…"),
    (re.compile(r"(?<=://)[^/\s]*@"), "…@"),
]


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname.lower(), "logger": record.name}
        return json.dumps(line | _content(record))


class Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _content(record)
        message, error = fields.pop("message"), fields.pop("error", None)
        words = [self.formatTime(record, "%H:%M:%S"), record.levelname, str(message)]
        words += [f"{name}={value}" for name, value in fields.items()]
        return " ".join(words) + (f"\n{error}" if error else "")


FORMATS = {"text": Text, "json": JsonLines}


class _BackgroundHandler(QueueHandler):
    """Writes from a thread, because a terminal can block and so stop every game.

    It does while text is selected in it on Windows, or after Ctrl+S.
    """

    def __init__(self) -> None:
        self._waiting: queue.Queue[logging.LogRecord] = queue.Queue()
        super().__init__(self._waiting)
        writer = QueueListener(self._waiting, logging.StreamHandler())
        writer.start()
        atexit.register(writer.stop)

    def enqueue(self, record: logging.LogRecord) -> None:
        if self._waiting.qsize() < MOST_WAITING:
            self._waiting.put(record)


def configure(style: str | None = None, serving: bool = False) -> None:
    if style is None:
        style = "json" if serving and not sys.stderr.isatty() else "text"
    handler = _BackgroundHandler() if serving and sys.stderr.isatty() else logging.StreamHandler()
    handler.setFormatter(FORMATS[style]())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("server").setLevel(logging.INFO if serving else logging.WARNING)


def _content(record: logging.LogRecord) -> dict[str, object]:
    """The message, whatever was passed as `extra`, and the error."""
    fields = {"message": record.getMessage()}
    fields |= {name: value for name, value in vars(record).items() if name not in _STANDARD}
    if record.exc_info and (error := record.exc_info[1]):
        # asyncio quotes the error in its message.
        fields["message"] = fields["message"].replace(repr(error), type(error).__name__)
        fields["error"] = _described(error)
    return {
        name: value if isinstance(value, int | float | None) else _redacted(str(value))
        for name, value in fields.items()
    }


def _described(error: BaseException, depth: int = 5) -> str:
    """The traceback and type, without the message, which may quote a name, an age or a card."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    reason = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    text = f"{frames}{type(error).__name__}{reason}"
    cause = error.__cause__ or error.__context__
    if isinstance(error, BaseExceptionGroup):
        cause = error.exceptions[0]
    return f"{_described(cause, depth - 1)}\nwhich led to:\n{text}" if cause and depth else text


def _redacted(text: str) -> str:
    for pattern, replacement in _REDACTIONS:
        text = pattern.sub(replacement, text)
    return text
