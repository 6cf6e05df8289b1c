"""How a match is set up: online or at which table, who moves first, and with how much time."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.games import Rules, plays_online
from engine.ids import EntryId
from engine.tournament.draft import Draft
from engine.tournament.matches import device_tables, table_numbers
from engine.tournament.matches.series import Series
from engine.tournament.state import AtDevice, Cup, Marks, Match, Table, Tournament, Venue


def _marks(tournament: Tournament, cup: Cup, match: Match) -> list[Marks]:
    return [tournament.entries[entry].marks for entry in cup.players(match)]


def needs_more_time(tournament: Tournament, cup: Cup, match: Match) -> bool:
    return any(marks.more_time for marks in _marks(tournament, cup, match))


def rules_for(tournament: Tournament, cup: Cup, match: Match) -> Rules:
    return rules_between(tournament, cup, cup.players(match))


def rules_between(tournament: Tournament, cup: Cup, players: Sequence[EntryId]) -> Rules:
    relaxed = any(tournament.entries[entry].marks.more_time for entry in players)
    return cup.game.relaxed(cup.setup.rules) if relaxed else cup.setup.rules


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


def _needs_a_device(draft: Draft, cup: Cup, match: Match) -> bool:
    tournament, devices = draft.tournament, _devices_for(draft, cup, match)
    tied = any(table in devices for table in _fixed_tables(tournament, cup, match))
    return tied or (bool(devices) and _joins_from_afar(tournament, cup, match))


def assign_device(draft: Draft, cup: Cup, match: Match) -> AtDevice | None:
    """A match that is called again keeps its device, and an extra game is the last to give way."""
    tournament = draft.tournament
    free = [n for n in _devices_for(draft, cup, match) if device_tables.is_free(tournament, n)]
    if not free:
        return None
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


def assign_table(draft: Draft, cup: Cup, match: Match) -> Table | None:
    """A match that is called again keeps its table. None if no table that suits it is free."""
    if _needs_a_device(draft, cup, match):
        return None
    tournament, game = draft.tournament, cup.game.name
    suitable = table_numbers.spots(tournament, game, _fixed_tables(tournament, cup, match))
    again = [spot for spot in suitable if spot.number == match.last_table]
    free = (s for s in (*again, *suitable) if not table_numbers.holders(tournament, game, s))
    if (spot := next(free, None)) is None:
        return None
    number, label = spot
    timer = cup.game.table_timer(rules_for(tournament, cup, match))
    if (first := Series.of(cup, match).next_first(online=False)) is not None:
        return Table(number, first, False, timer, label=label)
    if (younger := youngest(draft, cup, match)) is not None:
        return Table(number, younger, True, timer, label=label)
    return Table(number, first_by_lot(cup, match), False, timer, by_lot=True, label=label)


def first_by_lot(cup: Cup, match: Match) -> EntryId:
    """Uses the draw's seed, so that anyone can check it, and a second call cannot change it."""
    assert cup.draw is not None
    return cup.players(match)[Chance(cup.draw.seed, f"{cup.draw.phrase}|table").below(2, match.id)]


def youngest(draft: Draft, cup: Cup, match: Match) -> EntryId | None:
    return younger_of(draft, cup, cup.players(match))


def younger_of(draft: Draft, cup: Cup, players: Sequence[EntryId]) -> EntryId | None:
    """Who starts, if the game goes by age and the ages are known to differ."""
    if not cup.game.youngest_starts:
        return None
    a, b = map(draft.entry, players)
    if a.born and b.born:
        return None if a.born == b.born else players[a.born < b.born]
    age_a, age_b = a.age_at(draft.context.wall), b.age_at(draft.context.wall)
    return None if age_a is None or age_b is None or age_a == age_b else players[age_a > age_b]


def suits(draft: Draft, cup: Cup, match: Match) -> bool:
    """Whether a call is still to the right venue and table, and neither player is on a break."""
    tournament = draft.tournament
    marks = _marks(tournament, cup, match)
    if any(each.on_break for each in marks):
        return False
    if match.device:
        table = match.device.table
        tied = _fixed_tables(tournament, cup, match)
        right_table = not tied or table in _devices_for(draft, cup, match)
        seated = device_tables.seated_at(tournament, table, cup.players(match))
        return right_table and match.device == seated
    if match.table is None:
        return venue_of(draft, cup, match) == "online"
    fixed = _fixed_tables(tournament, cup, match)
    right_table = table_numbers.still_suits(tournament, cup.game.name, fixed, match.table)
    at_wood = venue_of(draft, cup, match) == "table" and not _needs_a_device(draft, cup, match)
    return at_wood and right_table
