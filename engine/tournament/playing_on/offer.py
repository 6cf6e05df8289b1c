"""Who may have an extra game, of which games, and where."""

from engine.ids import EntryId
from engine.refusal import Refusal
from engine.tournament.formats.registry import format_of
from engine.tournament.matches import calls, device_tables, table_numbers
from engine.tournament.state import Cup, Tournament


def offering_cups(tournament: Tournament) -> list[Cup]:
    return [cup for cup in tournament.active_cups if cup.setup.playing_on and cup.matches]


def open_cups(tournament: Tournament) -> list[Cup]:
    """The offering cups that are not on a break."""
    return [cup for cup in offering_cups(tournament) if not cup.on_break]


def offered_games(tournament: Tournament) -> list[str]:
    return list(dict.fromkeys(cup.game.name for cup in offering_cups(tournament)))


def may_play(tournament: Tournament, entry: EntryId) -> bool:
    person = tournament.entries[entry]
    barred = any(entry in cup.disqualified for cup in tournament.cups)
    return person.approved and not (person.removed or barred)


def has_match_in_sight(tournament: Tournament, entry: EntryId) -> bool:
    """Whether they are called, or have an opponent and are next for a table."""
    return entry in tournament.called_to or any(
        _is_next_for_a_table(tournament, cup, entry) for cup in tournament.active_cups
    )


def require_free(tournament: Tournament, entry: EntryId) -> None:
    """An extra game at a wooden table is no obstacle, as nobody has to report its end."""
    if has_match_in_sight(tournament, entry):
        raise Refusal("match_in_sight", "their cup match is called, or will be the next")
    if (playing := tournament.playing_on.game_of.get(entry)) and playing.table is None:
        raise Refusal("already_started", "their extra game has not ended")


def _is_next_for_a_table(tournament: Tournament, cup: Cup, entry: EntryId) -> bool:
    if cup.on_break or cup.venue != "table":
        return False
    head = next(cup.call_queue.in_order(calls.last_open_round(cup)), None)
    return head is not None and entry in cup.players(cup.matches[head])


def spare_tables(tournament: Tournament, game: str) -> list[table_numbers.Spot]:
    """The free tables that no cup will need, the highest first, as cups take the lowest."""
    needed = sum(_most_at_once(cup) for cup in tournament.cups_in(game) if cup.venue == "table")
    needed = max(0, needed - len(device_tables.serving(tournament, game)))
    extra = [each for each in tournament.playing_on.games if each.table]
    return [
        spot
        for spot in reversed(table_numbers.spots(tournament, game, ())[needed:])
        if not table_numbers.holders(tournament, game, spot)
        and not any(table_numbers.is_at(tournament, each, game, spot) for each in extra)
    ]


def spare_devices(tournament: Tournament, game: str) -> list[int]:
    """The devices that have no game at all, the highest first."""
    return [
        table
        for table in reversed(device_tables.serving(tournament, game))
        if device_tables.is_free(tournament, table) and not tournament.playing_on.on_device(table)
    ]


def _most_at_once(cup: Cup) -> int:
    if cup.status == "entries":
        return len(cup.entrants) // 2
    return 0 if cup.status == "finished" else max(format_of(cup).remaining(cup), default=1)
