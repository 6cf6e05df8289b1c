"""`make chaos`: cups through real processes and faults. KILLS=n shortens it; SEED varies it."""

import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path

from tests.chaos import stages

HARM = ("lost", "doubled", "flagged_by_downtime")


async def main(kills, seed):
    totals = dict.fromkeys(("kills", "acknowledged", *HARM), 0)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, stage, *arguments in (
            ("SQLite", stages.on_sqlite, folder / "sqlite", kills - kills // 2),
            ("A full disk", stages.on_a_full_disk, folder / "full"),
            ("Three nodes on Redis", stages.on_redis, folder / "nodes", kills // 2),
        ):
            figures = await stage(*arguments, seed)
            print(f"{title}:", ", ".join(f"{k} {v}" for k, v in figures.items()), flush=True)
            if figures.get("refusal", "storage_unavailable") != "storage_unavailable":
                sys.exit("the full disk did not refuse a command as it should")
            totals = {key: total + figures[key] for key, total in totals.items()}
    print(json.dumps(totals))
    return any(totals[key] for key in HARM)


if __name__ == "__main__":
    kills = os.environ.get("KILLS") or "100"
    if not kills.isdecimal():
        sys.exit("KILLS must be a whole number")
    sys.exit(asyncio.run(main(int(kills), os.environ.get("SEED", ""))))
