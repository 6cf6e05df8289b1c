"""What one socket may still ask for, given its own limits and those of its address."""

from engine.refusal import Refusal
from server.web.limits import limits
from server.web.limits.addresses import ClientAddress
from server.web.limits.token_bucket import TokenBucket


class SocketLimits:
    def __init__(self, client: ClientAddress) -> None:
        self.client = client
        self._messages = TokenBucket(limits.MESSAGES)
        self._calm = TokenBucket(limits.CALM_MESSAGES)
        self._rooms = TokenBucket(limits.SOCKET_ROOMS)

    def allows_message(self) -> bool:
        """Charges one message, and says whether it is within the limits."""
        client = self.client
        if self._messages.take() and (client.local or self._calm.take() or client.messages.take()):
            return True
        client.log_limit("messages")
        return False

    def charge(self, messages: int) -> None:
        """Charges extra for a message that was as much work as this many more."""
        if messages:
            self._messages.spend(messages)
            if not self.client.local:
                (self._calm if self._calm.delay() <= 0 else self.client.messages).spend(messages)

    def require_room(self) -> None:
        client = self.client
        if not (client.local or (self._rooms.take() and client.rooms.take())):
            client.log_limit("rooms")
            raise Refusal("too_fast", "too many games are being opened")
