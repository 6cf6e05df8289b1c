"""Who has a stream open on any node. Few decisions care, so the peers are asked only then."""

from collections.abc import Container

from server.store.interface import Peers


class ClusterPresence:
    """Treats people who are not connected to this node as absent, and lists them in `unknown`.

    The caller can then `ask` the other nodes about them, and decide again.
    """

    def __init__(self, stream: str, here: Container[str], peers: Peers) -> None:
        self.unknown: list[str] = []
        self._stream = stream
        self._here = here
        self._peers = peers
        self._elsewhere: dict[str, bool] = {}

    def __contains__(self, person: object) -> bool:
        assert isinstance(person, str)
        if person in self._here:
            return True
        if person not in self._elsewhere:
            self._elsewhere[person] = False
            self.unknown.append(person)
        return self._elsewhere[person]

    async def ask(self) -> None:
        people, self.unknown = self.unknown, []
        attendance = await self._peers.attendance(self._stream, people)
        self._elsewhere.update(zip(people, attendance.present, strict=True))
