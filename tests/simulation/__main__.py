"""`python -m tests.simulation --seeds N [--from S]`, or `python -m tests.simulation SEED`."""

import argparse
import gc
import json
import sys
import time
import traceback
from collections import Counter

from tests.simulation.world import simulate

REPORT_EVERY = 500


def main():
    parser = argparse.ArgumentParser("python -m tests.simulation")
    parser.add_argument("seed", type=int, nargs="?", help="replay one seed, and print its trace")
    parser.add_argument("--seeds", type=int, default=100, metavar="N")
    parser.add_argument("--from", type=int, default=0, dest="first", metavar="S")
    arguments = parser.parse_args()
    alone = arguments.seed is not None
    first, count = (arguments.seed, 1) if alone else (arguments.first, arguments.seeds)
    gc.freeze()  # the modules, which every collection would walk again
    counts, failed = Counter(), []
    for done, seed in enumerate(range(first, first + count), 1):
        try:
            report = simulate(seed)
        except Exception as error:
            failed.append(seed)
            print(f"seed {seed}: {traceback.format_exc() if alone else repr(error)}", flush=True)
        else:
            counts += report.counts
            if alone:
                print(f"trace {report.trace}")
        if done == count or done % REPORT_EVERY == 0:
            totals = {"seeds": done, "failed": failed, "cpu_seconds": round(time.process_time())}
            print(json.dumps(totals | dict(sorted(counts.items()))), flush=True)
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
