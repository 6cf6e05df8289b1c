"""How a device becomes a table, what it serves, and how it stops being one."""

import hmac
from itertools import count

from engine.games import plays_online
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.devices.links import clear
from engine.tournament.draft import Draft
from engine.tournament.people.entries import fresh_code, plain_code
from engine.tournament.people.roles import games_judged
from engine.tournament.state import MOST_TABLES, DeviceInvitation, Tournament

CODE_LENGTH = 6
INVITATION_MS = 30 * 60_000
MOST_DEVICES = 200


def manage(draft: Draft, command: c.AboutDevices) -> None:
    match command:
        case c.InviteDevices(games):
            wall = draft.context.wall
            earlier = open_invitation(draft.tournament, wall)
            code = earlier.code if earlier else fresh_code(draft, CODE_LENGTH)
            invitation = DeviceInvitation(code, _served(draft, games), wall + INVITATION_MS)
            draft.emit(e.DevicesInvited(invitation))
        case c.StopInvitingDevices():
            _stop_inviting(draft)
        case c.SetUpDevice(table, games):
            draft.emit(e.DeviceSet(table, person_at(draft, table), _served(draft, games)))
        case c.RevokeDevice(table):
            person_at(draft, table)
            draft.emit(e.DeviceSet(table, "", draft.tournament.devices[table].games))
            _stop_inviting(draft)  # or the device could join again with the same code
            clear(draft, table)


def open_invitation(tournament: Tournament, wall: int) -> DeviceInvitation | None:
    invitation = tournament.device_invitation
    return invitation if invitation and wall < invitation.until else None


def _stop_inviting(draft: Draft) -> None:
    if draft.tournament.device_invitation:
        draft.emit(e.DevicesInvited(None))


def person_at(draft: Draft, table: int) -> str:
    device = draft.tournament.devices.get(table)
    if device is None or not device.person:
        raise Refusal("not_found", "no device is that table")
    return device.person


def _served(draft: Draft, games: tuple[str, ...]) -> tuple[str, ...]:
    cups = draft.tournament.active_cups
    playable = {cup.game.name for cup in cups if plays_online(cup.setup.rules, draft.context)}
    if not playable.issuperset(games):
        raise Refusal("not_offered_here", "no cup has that game, or it cannot be played online")
    return tuple(sorted(set(games)))


def become_table(draft: Draft, code: str) -> None:
    tournament, actor = draft.tournament, draft.context.actor
    if tournament.table_of(actor.person):
        return
    invitation = open_invitation(tournament, draft.context.wall)
    if not (
        invitation and hmac.compare_digest(invitation.code.encode(), plain_code(code).encode())
    ):
        raise Refusal("bad_invitation", "that code is wrong, or is no longer valid")
    holders = (tournament.entry_by_person, tournament.entries_kept_by, tournament.referees)
    if games_judged(tournament, actor) or any(actor.person in each for each in holders):
        raise Refusal("device_in_use", "a judge's or a player's browser cannot be a table")
    draft.emit(e.DeviceSet(_free_number(tournament), actor.person, invitation.games))


def _free_number(tournament: Tournament) -> int:
    """A revoked device's number, first of all one at which a game waits, or else an unused one."""
    if vacant := [table for table, device in tournament.devices.items() if not device.person]:
        return min(vacant, key=lambda table: (table not in tournament.devices_in_use, table))
    taken = {number for game in tournament.games for number in tournament.table_numbers(game)}
    taken.update(tournament.devices, (number for _, number in tournament.tables_shown))
    number = next(number for number in count(1) if number not in taken)
    if len(tournament.devices) >= MOST_DEVICES or number > MOST_TABLES:
        raise Refusal("too_many", f"at most {MOST_DEVICES} devices, among {MOST_TABLES} tables")
    return number
