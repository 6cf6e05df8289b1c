"""The turns that a command waits for before it changes a tournament's people."""

from collections.abc import Callable

from engine.stream import Actor
from engine.structs import Tagged
from engine.tournament.commands import BecomeTable, ClaimCard, Enter, SelfService, Withdraw
from server.web.limits import limits
from server.web.limits.addresses import ClientAddress
from server.web.limits.guesses import GuessLimiter

PacedCommand = SelfService | Withdraw | BecomeTable


class Turns:
    """One command's turn at its address and, for a secret code, among everybody's guesses."""

    def __init__(
        self, client: ClientAddress, cards: GuessLimiter, actor: Actor, stream: str, command: Tagged
    ) -> None:
        limit = limits.ENTERING if isinstance(command, Enter) else limits.ENTRY_CHANGES
        self._client = client
        self._pace = None if actor.organiser else client.pace(stream, limit)
        self._cards = cards if isinstance(command, ClaimCard | BecomeTable) else None
        self._paced = False

    def try_acquire(self) -> bool:
        self._paced = self._pace is None or self._pace.try_acquire()
        return self._paced and (self._cards is None or self._cards.try_acquire())

    async def acquire(self, gone: Callable[[], bool]) -> None:
        """Waits for the turns that `try_acquire` did not get."""
        if self._pace and not self._paced:
            await self._pace.acquire(limits.ENTRANTS_WAITING, gone)
        if self._cards:
            await self._cards.acquire(self._client.address, gone)

    def settle(self, stored: bool) -> None:
        """A right card was no guess, and a refused command changed nothing: each is refunded."""
        if stored and self._cards:
            self._cards.refund()
        if not stored and self._pace:
            self._pace.bucket.spend(-1)
