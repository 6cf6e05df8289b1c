"""`make bench`: every part, or those named. QUICK=1 runs only the comparison, once."""

import argparse
import asyncio
import json
import os

import uvloop

from bench import capacity, churn, compare, first_screen, growth, on_redis, perft
from bench.contenders import KEY
from server.system.network import allow_many_sockets
from server.web.identity import KEY_VARIABLE

SECONDS = 10


async def main() -> None:
    quick = os.environ.get("QUICK", "0") not in ("", "0")
    minutes = float(os.environ.get("CHURN_MINUTES") or 3)

    async def comparison() -> None:
        print(
            json.dumps(await (compare.run(1, SECONDS // 2) if quick else compare.run(3, SECONDS)))
        )

    parts = {
        "perft": lambda: asyncio.to_thread(perft.run),
        "first-screen": first_screen.run,
        "capacity": capacity.run,
        "growth": growth.run,
        "churn": lambda: churn.run(minutes),
        "redis": lambda: on_redis.run(SECONDS),
        "compare": comparison,
    }
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or (["compare"] if quick else list(parts))
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(parts)}")
    allow_many_sockets()
    os.environ[KEY_VARIABLE] = KEY
    os.environ.pop("REDIS_URL", None)  # the load goes to the benchmark's own servers alone
    for part in chosen:
        await parts[part]()


if __name__ == "__main__":
    uvloop.run(main())
