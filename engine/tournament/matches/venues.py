"""Where a match is played: online, on a shared device, or at a wooden table, and at which."""

from engine.games import plays_online
from engine.tournament.draft import Draft
from engine.tournament.matches import device_tables, table_numbers
from engine.tournament.matches.table_numbers import Spot
from engine.tournament.state import AtDevice, Cup, Marks, Match, Tournament, Venue


def _marks(tournament: Tournament, cup: Cup, match: Match) -> list[Marks]:
    return [tournament.entries[entry].marks for entry in cup.players(match)]


def venue_of(draft: Draft, cup: Cup, match: Match) -> Venue:
    if not plays_online(cup.setup.rules, draft.context):
        return "table"
    return preferred_venue(draft.tournament, cup, match)


def preferred_venue(tournament: Tournament, cup: Cup, match: Match) -> Venue:
    """The judge's choice for this match, or else what its players need, or else the cup's."""
    marks = _marks(tournament, cup, match)
    remote, no_phone = any(m.remote for m in marks), any(m.no_phone for m in marks)
    if match.venue is None and _joins_from_afar(tournament, cup, match):
        return "table"
    if match.venue or remote == no_phone:
        return match.venue or cup.venue
    return "online" if remote else "table"


def _joins_from_afar(tournament: Tournament, cup: Cup, match: Match) -> bool:
    """Whether one is remote and the other has no phone, so only a shared device can join them."""
    if not tournament.devices:
        return False
    people = [tournament.entries[entry] for entry in cup.players(match)]
    in_the_hall = [person for person in people if not person.marks.remote]
    if len(people) != 2 or len(in_the_hall) != 1:
        return False
    no_phone = in_the_hall[0].marks.no_phone or not in_the_hall[0].device
    return no_phone and bool(device_tables.serving(tournament, cup.game.name))


def _devices_for(draft: Draft, cup: Cup, match: Match) -> list[int]:
    tournament = draft.tournament
    if not (tournament.devices and plays_online(cup.setup.rules, draft.context)):
        return []
    sent_to_wood = match.venue == "table" and tournament.table_count(cup.game.name)
    if sent_to_wood or all(marks.remote for marks in _marks(tournament, cup, match)):
        return []
    return device_tables.suitable(tournament, cup.game.name, _fixed_tables(tournament, cup, match))


def _needs_a_device(tournament: Tournament, cup: Cup, match: Match, devices: list[int]) -> bool:
    tied = any(table in devices for table in _fixed_tables(tournament, cup, match))
    return tied or (bool(devices) and _joins_from_afar(tournament, cup, match))


def free_table(draft: Draft, cup: Cup, match: Match) -> AtDevice | Spot | None:
    """A shared device before a wooden table. None if nothing that suits the match is free."""
    tournament, devices = draft.tournament, _devices_for(draft, cup, match)
    if free := [table for table in devices if device_tables.is_free(tournament, table)]:
        return _best_device(tournament, cup, match, free)
    if _needs_a_device(tournament, cup, match, devices):
        return None
    return _free_spot(tournament, cup, match)


def _best_device(tournament: Tournament, cup: Cup, match: Match, free: list[int]) -> AtDevice:
    """A match that is called again keeps its device, and an extra game is the last to give way."""
    busy = tournament.playing_on.on_device
    table = min(free, key=lambda n: (n != match.last_device, busy(n) is not None))
    return device_tables.seated_at(tournament, table, cup.players(match))


def _fixed_tables(tournament: Tournament, cup: Cup, match: Match) -> list[int]:
    return [marks.table for marks in _marks(tournament, cup, match) if marks.table]


def has_free_table(tournament: Tournament, game: str) -> bool:
    numbers = range(1, tournament.table_count(game) + 1)
    return any((game, number) not in tournament.tables_in_use for number in numbers) or any(
        device_tables.is_free(tournament, table)
        for table in device_tables.serving(tournament, game)
    )


def _free_spot(tournament: Tournament, cup: Cup, match: Match) -> Spot | None:
    """A match that is called again keeps its table."""
    game = cup.game.name
    suitable = table_numbers.spots(tournament, game, _fixed_tables(tournament, cup, match))
    again = [spot for spot in suitable if spot.number == match.last_table]
    free = (s for s in (*again, *suitable) if not table_numbers.holders(tournament, game, s))
    return next(free, None)


def suits(draft: Draft, cup: Cup, match: Match) -> bool:
    """Whether a call is still to the right venue and table, and neither player is on a break."""
    tournament = draft.tournament
    marks = _marks(tournament, cup, match)
    if any(each.on_break for each in marks):
        return False
    fixed, devices = _fixed_tables(tournament, cup, match), _devices_for(draft, cup, match)
    if match.device:
        table = match.device.table
        right_table = not fixed or table in devices
        seated = device_tables.seated_at(tournament, table, cup.players(match))
        return right_table and match.device == seated and not all(each.remote for each in marks)
    if match.table is None:
        return venue_of(draft, cup, match) == "online"
    right_table = table_numbers.still_suits(tournament, cup.game.name, fixed, match.table)
    at_a_table = venue_of(draft, cup, match) == "table"
    return at_a_table and right_table and not _needs_a_device(tournament, cup, match, devices)
