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
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20
"""Silence before the server pings; the pong may take half as long again."""


class MessageRate:
    def __init__(self) -> None:
        self._allowance = float(MESSAGE_BURST)
        self._at = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        earned = (now - self._at) * MESSAGES_A_SECOND
        self._allowance, self._at = min(self._allowance + earned, MESSAGE_BURST), now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True
