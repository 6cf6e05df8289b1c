"""Checking any kind of file, and putting the result into words."""

from dataclasses import asdict
from typing import Any, Literal, NamedTuple

from server.files.records.record_file import RecordFile
from server.files.transfer import Transfer
from server.verify.findings import Altered, Tally, Unreadable, require
from server.verify.game import check_game, title
from server.verify.reading import read
from server.verify.tournament import check_names, check_tournament
from server.verify.transfer import check_transfer

LONGEST_LINE = 1_000

_COUNTED = {
    "games": "Games replayed",
    "moves": "Moves",
    "rolls": "Rolls of the die",
    "simulated": "Moves simulated again",
    "first_moves": "Lots for the first move",
    "lots": "Draws and other lots",
    "matches": "Results in the bracket",
    "podiums": "Podiums",
}


class Report(NamedTuple):
    verdict: Literal["ok", "altered", "unreadable"]
    where: str | None
    what: str | None
    tally: Tally

    def as_json(self) -> dict[str, Any]:
        checked = asdict(self.tally)
        notices = checked.pop("notices")
        found = {"verdict": self.verdict, "where": self.where, "what": self.what}
        return found | {"checked": checked, "notices": notices}

    def lines(self) -> list[str]:
        if self.verdict != "ok":
            lines = [f"ALTERED: {self.where}", f"  {self.what}"]
        else:
            counts = {label: getattr(self.tally, name) for name, label in _COUNTED.items()}
            lines = [
                "OK: everything follows from the seeds and the rules.",
                *(f"  {label}: {count}" for label, count in counts.items() if count),
                *(f"Note: {notice}" for notice in self.tally.notices),
            ]
        return [printable(line) for line in lines]


def printable(line: str) -> str:
    """A name in a file must not be able to steer the terminal, and so forge a verdict."""
    return "".join(c if c.isprintable() else "\ufffd" for c in line[:LONGEST_LINE])


def verify(data: bytes, physics: bool = True) -> Report:
    tally = Tally()
    try:
        _check(read(data), tally, physics)
    except Altered as altered:
        return Report("altered", altered.where, altered.what, tally)
    except Unreadable as error:
        return Report("unreadable", None, str(error)[:LONGEST_LINE], tally)
    return Report("ok", None, None, tally)


def _check(file: RecordFile | Transfer, tally: Tally, physics: bool) -> None:
    if isinstance(file, Transfer):
        check_transfer(file, tally, physics)
    elif file.tournament:
        check_tournament(file.tournament, tally, physics)
        check_names(file.tournament)
    elif file.game:
        require(file.game.is_closed, title(file.game), "only a closed room has a record")
        check_game(file.game, tally, physics)
