"""The numbers by which the hall knows its tables, when no two games are to share one.

Each game counts its own tables from 1, and that count keeps two matches off one table. The number
that people see is a label on top of it. A call fixes its label, so no later setting changes it.
"""

from collections.abc import Container, Iterable, Sequence
from itertools import count, islice
from typing import NamedTuple

from msgspec.structs import replace

from engine.games import game_of
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.people import entries
from engine.tournament.state import (
    MOST_TABLES,
    CupSetup,
    ExtraGame,
    MatchRef,
    Settings,
    Table,
    Tournament,
)


class Spot(NamedTuple):
    """Where a match can be seated."""

    number: int
    """Among its game's tables, from 1."""
    shown: int


def numbered(
    settings: Settings,
    cups: Iterable[CupSetup],
    in_play: bool = False,
    devices: Container[int] = (),
) -> Settings:
    """Numbers the tables through, starting with the games that are played at them.

    In play the numbers stand on the tables, so each keeps its own, and a new one takes a free one.
    """
    if not settings.distinct_tables:
        return replace(settings, table_labels={})
    in_order = sorted(cups, key=lambda cup: cup.venue != "table")
    counts = {game: settings.table_count(game) for game in map(_game, in_order)}
    if sum(counts.values()) > MOST_TABLES:
        raise Refusal("too_many", f"at most {MOST_TABLES} tables can be numbered through")
    old = settings.table_labels if in_play else {}
    kept = {game: old.get(game, ())[:size] for game, size in counts.items()}
    taken = {label for labels in kept.values() for label in labels}
    free = (label for label in count(1) if label not in taken and label not in devices)
    labels = {game: (*own, *islice(free, counts[game] - len(own))) for game, own in kept.items()}
    return replace(settings, table_labels=labels)


def _game(cup: CupSetup) -> str:
    return game_of(cup.rules).name


def renumber(draft: Draft) -> None:
    """After the organiser's command. Whoever is tied to a table follows it to its new number."""
    tournament, cups = draft.tournament, draft.tournament.active_cups
    in_play = any(cup.status != "entries" for cup in cups)
    old, new = (
        draft.before.settings,
        numbered(tournament.settings, (c.setup for c in cups), in_play, tournament.devices),
    )
    if new != tournament.settings:
        draft.emit(e.Configured(new, concerns_rooms=False))
    if new.table_labels == old.table_labels:
        return
    for entry in sorted(tournament.table_bound):
        marks, theirs = draft.entry(entry).marks, tournament.cups_of(entry)
        likeliest = sorted(cups, key=lambda cup: (cup.id not in theirs, cup.venue != "table"))
        moved = (
            now
            for game in (cup.game.name for cup in likeliest)
            for was, now in zip(
                draft.before.table_numbers(game), draft.tournament.table_numbers(game), strict=False
            )
            if was == marks.table
        )
        entries.change(draft, entry, marks=replace(marks, table=next(moved, marks.table)))


def spots(tournament: Tournament, game: str, fixed: Sequence[int]) -> list[Spot]:
    """The game's tables, or only those that the players are tied to.

    If that is another game's table, one of this game's sets is brought to it.
    """
    settings = tournament.settings
    own = [Spot(*each) for each in enumerate(tournament.table_numbers(game), 1)]
    bound = [spot for shown in fixed for spot in own if spot.shown == shown]
    others = [labels for each, labels in settings.table_labels.items() if each != game]
    for shown in fixed:
        if any(shown in labels for labels in others):
            bound += [Spot(spot.number, shown) for spot in reversed(own)]
    return bound or own


def holders(tournament: Tournament, game: str, spot: Spot) -> set[MatchRef]:
    """The matches that are at this table, or that are shown under its number."""
    rivals = tournament.settings.table_labels or (game,)
    shown = (tournament.tables_shown.get((rival, spot.shown)) for rival in rivals)
    found = (tournament.tables_in_use.get((game, spot.number)), *shown)
    return {where for where in found if where is not None}


def is_at(tournament: Tournament, extra: ExtraGame, game: str, spot: Spot) -> bool:
    """Like `holders`, for an extra game."""
    same_game = tournament.cups[extra.cup].game.name == game
    same_number = (extra.label or extra.table) == spot.shown
    rivals = same_game or tournament.settings.distinct_tables
    return (same_game and extra.table == spot.number) or (rivals and same_number)


def still_suits(tournament: Tournament, game: str, fixed: Sequence[int], table: Table) -> bool:
    """A table of the game's own suits whatever its number has become."""
    own = spots(tournament, game, ())
    return any(
        spot.number == table.number and (spot.shown == table.shown or spot in own)
        for spot in spots(tournament, game, fixed)
    )
