"""`plansza verify`. Every command loads this module, so the checker is imported on use."""

import argparse
import json
import sys

from server.arguments import read_argument
from server.errors import UserError


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a game's or a tournament's record, or an exported tournament; - is standard input",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--no-physics", action="store_true", help="take what simulated moves did from the record"
    )
    parser.set_defaults(run=lambda a: _run(a.file, a.json, not a.no_physics))


def _run(path: str, as_json: bool, physics: bool) -> None:
    from server.files.transfer import MOST_BYTES
    from server.verify.findings import Tally
    from server.verify.report import Report, printable, verify

    try:
        data = read_argument(path, MOST_BYTES)
    except OSError as error:
        report = Report("unreadable", None, error.strerror, Tally())
    else:
        report = verify(data, physics)
    if as_json:
        print(json.dumps(report.as_json()))
    elif report.verdict == "unreadable":
        raise UserError(printable(f"cannot read {path}: {report.what}"))
    else:
        print("\n".join(report.lines()))
    if report.verdict != "ok":
        sys.exit(1)
