"""Checkers move generation beside py-draughts, under Russian rules."""

import subprocess
import time
from statistics import median

from bench.servers import PEERS
from engine.checkers.moves import perft
from engine.checkers.variants import VARIANTS

DEPTH = 8


def run() -> None:
    ours, theirs = [], []
    for _ in range(3):
        began = time.process_time()
        leaves = perft(VARIANTS["russian"].opening(), VARIANTS["russian"], DEPTH)
        ours.append(leaves / (time.process_time() - began))
        command = [PEERS / ".venv" / "bin" / "python", PEERS / "perft.py"]
        their_leaves, seconds = subprocess.check_output([*command, str(DEPTH)]).split()
        theirs.append(int(their_leaves) / float(seconds))
    print(
        f"Perft({DEPTH}): {leaves} leaves at {median(ours):,.0f} a second; py-draughts "
        f"{int(their_leaves)} at {median(theirs):,.0f}: {median(ours) / median(theirs):.1f} times"
    )
