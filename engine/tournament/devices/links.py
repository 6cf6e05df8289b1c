"""Notices which devices are offline, so that no pair is left waiting at a dead screen."""

from engine.room.timers import PRESENCE_POLL_MS
from engine.stream import next_poll
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Link, Tournament

OFFLINE_AFTER_MS = 15_000
"""How long a device may stay missed. A reload, or a server's restart, takes less."""


def next_check(tournament: Tournament, now: int) -> int | None:
    """An offline device reports in by itself, so a tournament that is over needs no timer."""
    watched = any(device.link != "offline" for device in tournament.devices.values())
    return next_poll(now, PRESENCE_POLL_MS) if watched else None


def check(draft: Draft) -> None:
    for table, device in sorted(draft.tournament.devices.items()):
        if device.link == "offline":
            continue
        if device.person in draft.context.present:
            set_link(draft, table, "online")
        elif device.link == "online":
            set_link(draft, table, "missed")
        elif draft.context.now >= device.link_since + OFFLINE_AFTER_MS:
            set_link(draft, table, "offline")
            clear(draft, table)


def set_link(draft: Draft, table: int, link: Link) -> None:
    if draft.tournament.devices[table].link != link:
        draft.emit(e.LinkChanged(table, link, draft.context.now))


def clear(draft: Draft, table: int) -> None:
    """Cancels the table's call or its extra game. A cup's game that has started stays there."""
    where = draft.tournament.devices_in_use.get(table)
    if where and (match := draft.match(*where)).status == "called":
        draft.cancel_call(where.cup, match)
    if extra := draft.tournament.playing_on.on_device(table):
        draft.call_off(extra)
