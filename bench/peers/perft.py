"""py-draughts counting leaves, the last ply in bulk. It runs in an environment of its own."""

import sys
import time
from importlib import import_module
from typing import Any


def perft(board: Any, depth: int) -> int:
    moves = list(board.legal_moves)
    if depth == 1:
        return len(moves)
    leaves = 0
    for move in moves:
        board.push(move)
        leaves += perft(board, depth - 1)
        board.pop()
    return leaves


if __name__ == "__main__":
    # Here `draughts` is py-draughts; in the project's own environment it is pydraughts.
    board = import_module("draughts").RussianBoard()
    began = time.process_time()
    print(perft(board, int(sys.argv[1])), time.process_time() - began)
