"""A worker process: it answers pickled calls on its standard streams until its parent exits."""

import os
import pickle
import signal
import struct
import sys
import traceback
from typing import Any, BinaryIO

from engine.refusal import Refusal

LENGTH = struct.Struct("!I")


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def _answer(request: bytes) -> tuple[str, Any]:
    try:
        function, arguments = pickle.loads(request)
        return "done", function(*arguments)
    except Refusal as refusal:
        return "refused", (refusal.code, refusal.detail)
    except Exception as error:  # it is logged, so leave out its message, which may quote a name
        return "failed", "".join((*traceback.format_tb(error.__traceback__), type(error).__name__))


def _serve(requests: BinaryIO, answers: BinaryIO) -> None:
    while header := requests.read(LENGTH.size):
        answers.write(framed(_answer(requests.read(*LENGTH.unpack(header)))))
        answers.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends its workers
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        os.nice(int(sys.argv[1]))
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not reach the pipe
    try:
        _serve(sys.stdin.buffer, pipe)
    except OSError:  # the parent has gone; Windows does not call that a broken pipe
        os._exit(0)
