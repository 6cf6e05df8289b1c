"""`make chaos`: real processes and faults. KILLS=n shortens it, and SEED varies it.

ONLY=play or ONLY=operations runs one half.

The last line is JSON, and any harm fails the run. Where Linux allows no private mount, a limit on
file size stands in for the full disk.
"""

import asyncio
import json
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.chaos import stages
from tests.chaos.interruptions import interrupt
from tests.chaos.operations import ON_REDIS, ON_SQLITE

HARM = ("lost", "doubled", "flagged_by_downtime", "torn")
PLAYERS = 200


def _play(folder, kills):
    yield "SQLite", partial(stages.on_sqlite, folder / "sqlite", kills - kills // 2)
    yield "A full disk", partial(stages.on_a_full_disk, folder / "full")
    yield "Three nodes on Redis", partial(stages.on_redis, folder / "nodes", kills // 2)


def _operations(folder, kills):
    for store, kinds in (("SQLite", ON_SQLITE), ("Redis", ON_REDIS)):
        for kind in kinds:
            title = f"{kind.__name__} on {store}"
            arguments = kind(PLAYERS), folder / title, max(1, kills // 10)
            yield title, partial(interrupt, *arguments, on_redis=store == "Redis")


HALVES = {"play": _play, "operations": _operations}


async def main(kills, seed, halves):
    totals = dict.fromkeys(("kills", "acknowledged", *HARM), 0)
    with tempfile.TemporaryDirectory() as name:
        for title, stage in (each for half in halves for each in half(Path(name), kills)):
            figures = await stage(seed)
            print(f"{title}:", ", ".join(f"{k} {v}" for k, v in figures.items()), flush=True)
            if figures.get("refusal", "storage_unavailable") != "storage_unavailable":
                sys.exit("the full disk did not refuse a command as it should")
            totals = {key: total + figures.get(key, 0) for key, total in totals.items()}
    print(json.dumps(totals))
    return any(totals[key] for key in HARM)


if __name__ == "__main__":
    kills = os.environ.get("KILLS") or "100"
    if not kills.isdecimal():
        sys.exit("KILLS must be a whole number")
    if (only := os.environ.get("ONLY")) and only not in HALVES:
        sys.exit(f"ONLY must be {' or '.join(HALVES)}")
    halves = [HALVES[only]] if only else HALVES.values()
    sys.exit(asyncio.run(main(int(kills), os.environ.get("SEED", ""), halves)))
