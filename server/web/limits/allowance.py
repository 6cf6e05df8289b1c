"""What one socket may still ask for, given its own limits and those of its address."""

from engine.refusal import Refusal
from server.web.limits import limits
from server.web.limits.pacing import Rate
from server.web.limits.visitors import Visitor


class Allowance:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self._messages = Rate(limits.MESSAGES)
        self._calm = Rate(limits.CALM_MESSAGES)
        self._rooms = Rate(limits.SOCKET_ROOMS)

    def message(self) -> bool:
        visitor = self.visitor
        if self._messages.allows() and (
            visitor.local or self._calm.allows() or visitor.messages.allows()
        ):
            return True
        visitor.report("messages")
        return False

    def charge(self, messages: int) -> None:
        """The last message was as much work as this many more."""
        if messages:
            self._messages.spend(messages)
            if not self.visitor.local:
                (self._calm if self._calm.delay() <= 0 else self.visitor.messages).spend(messages)

    def require_room(self) -> None:
        visitor = self.visitor
        if not (visitor.local or (self._rooms.allows() and visitor.rooms.allows())):
            visitor.report("rooms")
            raise Refusal("too_fast", "too many games are being opened")
