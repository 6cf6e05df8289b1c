"""Applies the events of shared devices."""

from msgspec.structs import replace

from engine.tournament import events as e
from engine.tournament.state import Device, Tournament


def with_devices(tournament: Tournament, event: e.OfDevices) -> Tournament:
    devices = dict(tournament.devices)
    match event:
        case e.DevicesInvited(invitation):
            return tournament.revised(device_invitation=invitation)
        case e.DeviceSet(table, person, games):
            if (known := devices.get(table)) and known.person == person:
                devices[table] = replace(known, games=games)
            else:
                devices[table] = Device(person, games, "online" if person else "offline")
        case e.LinkChanged(table, link, at):
            devices[table] = replace(devices[table], link=link, link_since=at)
    return tournament.revised(devices=devices)
