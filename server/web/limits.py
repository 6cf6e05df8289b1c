"""How much one socket, and all of them together, may ask for."""

import time

MESSAGE_BYTES = 16 * 1024
FRAME_BYTES = 1024 * 1024
"""A message up to this size is refused by name; a larger one closes the socket (1009)."""
BACKLOG_BYTES = 1024 * 1024
"""Unsent bytes at which a socket that does not read is cut off."""
MESSAGES_A_SECOND = 50
MESSAGE_BURST = 500
SUBSCRIPTIONS = 64
SOCKETS = 20_000
CODE_LOOKUPS_A_SECOND = 20
CODE_LOOKUP_BURST = 1_000
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20
"""Silence before the server pings; the pong may take half as long again."""


class Rate:
    def __init__(self, each_second: int, burst: int) -> None:
        self._each_second = each_second
        self._burst = burst
        self._allowance = float(burst)
        self._at = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        earned = (now - self._at) * self._each_second
        self._allowance, self._at = min(self._allowance + earned, self._burst), now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True
