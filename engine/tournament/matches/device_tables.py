"""Which shared devices a match can be called to."""

from collections.abc import Sequence

from engine.ids import EntryId
from engine.tournament.state import AtDevice, Tournament


def serving(tournament: Tournament, game: str) -> list[int]:
    """The tables whose devices serve this game, whether or not they are online."""
    devices = sorted(tournament.devices.items())
    return [table for table, device in devices if device.person and game in device.games]


def is_free(tournament: Tournament, table: int) -> bool:
    """Whether a cup's match can have the device. An extra game on it would give way."""
    return tournament.devices[table].link == "online" and table not in tournament.devices_in_use


def suitable(tournament: Tournament, game: str, fixed: Sequence[int]) -> list[int]:
    """The devices for players tied to the `fixed` tables: only their own, and none if that is
    wooden. Players who are tied to no table of the hall can have any."""
    tables = serving(tournament, game)
    own = [table for table in tables if table in fixed]
    wooden = (n for each in tournament.games for n in tournament.table_numbers(each))
    return own if own or (fixed and any(n in fixed for n in wooden)) else tables


def seated_at(tournament: Tournament, table: int, players: Sequence[EntryId]) -> AtDevice:
    remote = (entry for entry in players if tournament.entries[entry].marks.remote)
    return AtDevice(table, next(remote, None))
