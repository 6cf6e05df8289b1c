"""The shared devices as watchers see them."""

from engine.structs import Struct
from engine.tournament.state import Tournament


class DeviceView(Struct):
    table: int
    games: tuple[str, ...]
    online: bool
    revoked: bool


def device_views(tournament: Tournament) -> list[DeviceView]:
    return [
        DeviceView(table, device.games, device.link != "offline", not device.person)
        for table, device in sorted(tournament.devices.items())
    ]
