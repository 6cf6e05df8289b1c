"""Reads an xlsx, xls or ods workbook in a process of its own.

Calamine holds a sheet as a full rectangle, so a tiny file with two far-apart cells can ask for
gigabytes, and Rust ends the whole process when it is refused them.
"""

import pickle
import subprocess
import sys

from server.files.roster.grid import Sheet
from server.files.roster.problems import Problem, Unreadable

MOST_SECONDS = 30
_WORKER = "server.files.roster.file_types.workbook_worker"


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets."""
    command = [sys.executable, "-P", "-m", _WORKER]
    try:
        worker = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise Unreadable("too_large") from None
    if worker.returncode == 1:  # Python's status for an uncaught error: our fault, not the file's
        raise RuntimeError(f"the workbook reader failed: {worker.stderr.decode(errors='replace')}")
    if worker.returncode:  # it ran out of memory
        raise Unreadable("too_large")
    answer: list[Sheet] | Problem = pickle.loads(worker.stdout)
    if isinstance(answer, Problem):
        raise Unreadable(answer.code, answer.value, answer.row)
    return answer
