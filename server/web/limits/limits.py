"""How much a socket, an address and everybody together may ask for. See docs/host/limits.md."""

from server.web.limits.token_bucket import RateLimit

# One socket

MESSAGE_BYTES = 16 * 1024
FRAME_BYTES = 1024 * 1024
"""A message up to this size is refused by name; a larger one closes the socket (1009)."""
BACKLOG_BYTES = 1024 * 1024
"""Unsent bytes at which a socket that does not read is cut off."""
MESSAGES = RateLimit(50, 500)
CALM_MESSAGES = RateLimit(2, 50)
"""Enough for a person. These are not charged to the address, which a flooder may share."""
PAUSE_SECONDS = 0.5
"""For how long a socket is not read after `too_fast`, since refusing is work too."""
LIST_MESSAGES = 4
"""What watching a list costs, in extra messages."""
WATCHERS_A_MESSAGE = 20
"""A command to a tournament or queue costs an extra message for each so many observers."""
HEAVIEST_COMMAND = 50
"""The most extra messages that one command costs."""
UNANSWERED = 500
SUBSCRIPTIONS = 64
SOCKET_ROOMS = RateLimit(0.2, 100)
VIEW_PATIENCE_SECONDS = 0.5
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20
"""Silence before the server pings; the pong may take half as long again."""
QUICK_HEARTBEAT_SECONDS = 5
"""The same for a client that pings, as a browser does. It is well within a turn's time."""

# One address, which may be a whole hall

ADDRESS_SOCKETS = 2_500
ADDRESS_MESSAGES = RateLimit(1_000, 20_000)
VIEW_MILLISECONDS = RateLimit(150, 20_000)
"""CPU time for whole views. It is the address's, since reconnecting would renew a socket's."""
ADDRESS_ROOMS = RateLimit(1, 5_000)
ENTERING = RateLimit(10, 100)
"""In each tournament, and from loopback too. The last of a hall of 500 waits 40 s."""
ENTRY_CHANGES = RateLimit(10, 2_000)
"""The same for cards, check-ins, ages and withdrawals, each of which is pushed to everybody."""
ENTRANTS_WAITING = 1_000
REQUESTS = RateLimit(500, 30_000)
REQUESTS_WAITING = 3_000
API_REQUESTS = RateLimit(20, 2_000)
API_REQUESTS_WAITING = 200
API_REQUESTS_AT_ONCE = 1_000
API_BYTES_A_REQUEST = 64 * 1024
"""Each so many bytes, in or out, count as one more request."""
UPLOADS_AT_ONCE = 8
UPLOAD_SECONDS = RateLimit(0.2, 300)
"""An upload is charged by its time, as one file can keep a worker busy for a minute."""

# One HTTP connection

IDLE_SECONDS = 95
"""Longer than proxies keep theirs, or they would send requests down closing connections."""
TRANSFER_GRACE_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 10_000

# Everybody

SOCKETS = 20_000
ADDRESSES = 100_000
WRONG_CARDS = RateLimit(50, 1_000)
WRONG_JOIN_CODES = RateLimit(10, 1_000)
OPEN_ROOMS = 100_000
TOURNAMENTS = 1_000
BOT_MOVES_WAITING = 500
