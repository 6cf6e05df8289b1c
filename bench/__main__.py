"""`make bench`: every part, or those named. QUICK=1 runs only the comparison, once."""

import argparse
import asyncio
import os
import shutil
from collections.abc import Awaitable, Callable
from pathlib import Path

import uvloop

from bench import (
    against,
    capacity,
    churn,
    compare,
    first_screen,
    growth,
    hall,
    on_redis,
    perft,
    swiss,
)
from server.arguments import between
from server.system.network import allow_many_sockets

SECONDS = 10


def _program(path: str) -> Path:
    if not (found := shutil.which(Path(path).expanduser().absolute())):
        raise argparse.ArgumentTypeError(f"{path} is not the path of a program")
    return Path(found)


async def main() -> None:
    quick = os.environ.get("QUICK", "0") not in ("", "0")
    minutes = float(os.environ.get("CHURN_MINUTES") or 3)
    seconds = SECONDS // 2 if quick else SECONDS
    given: argparse.Namespace
    parts: dict[str, Callable[[], Awaitable[None]]] = {
        "perft": lambda: asyncio.to_thread(perft.run),
        "first-screen": first_screen.run,
        "capacity": capacity.run,
        "growth": growth.run,
        "swiss": swiss.run,
        "hall": lambda: hall.run(6 * seconds, given.against),
        "churn": lambda: churn.run(minutes),
        "expiry": lambda: churn.run_with_expiry(minutes),
        "redis": lambda: on_redis.run(SECONDS),
        "compare": lambda: compare.run(given.rounds, seconds, given.python),
    }
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument(
        "--against", type=_program, metavar="PLANSZA", help="compare with another `plansza`"
    )
    parser.add_argument(
        "--python", type=_program, help="in `compare`, also run our server on this interpreter"
    )
    parser.add_argument(
        "--rounds", type=between(1, 100), default=1 if quick else 3, help="of a comparison"
    )
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(parts)}")
    by_default = [] if given.against else ["compare"] if quick else list(parts)
    allow_many_sockets()
    for part in given.parts or by_default:
        await parts[part]()
    if given.against and given.parts != ["hall"]:  # that part has measured the other itself
        await against.run(given.against, given.rounds, seconds)


if __name__ == "__main__":
    uvloop.run(main())
