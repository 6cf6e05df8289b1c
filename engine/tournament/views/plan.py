"""What a day would be like: each player's games, and the time. It needs no tournament."""

from math import ceil
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from engine.games import game_of
from engine.structs import Struct
from engine.tournament.commands import MOST_CUPS, MOST_ENTRIES, Tables
from engine.tournament.formats.fit import Advice, advice_for
from engine.tournament.formats.registry import format_named
from engine.tournament.formats.swiss.format import most_rounds, suggested_rounds
from engine.tournament.rulings.draw import present_in
from engine.tournament.state import Cup, CupSetup, FormatName, Tournament
from engine.tournament.state.tournament import DEFAULT_TABLES
from engine.tournament.views.estimate import Load, day_ms, tables_for, undrawn_load

Players = Annotated[int, Meta(ge=2, le=MOST_ENTRIES)]


class PlannedCup(Struct):
    setup: CupSetup
    players: Players


class PlannedDay(Struct):
    cups: Annotated[tuple[PlannedCup, ...], Meta(min_length=1, max_length=MOST_CUPS)]
    tables: Tables = field(default_factory=dict)
    people: Players | None = None
    """How many different people play. None: those of the largest cup play in the others too."""


class CupPlan(Struct):
    """With `advice`, the rest describes the setting that is advised."""

    players: int
    format: FormatName
    rounds: int
    least_games: int
    most_games: int
    minutes: int
    most_rounds: int | None
    suggested_rounds: int | None
    advice: Advice | None


class DayPlan(Struct):
    cups: list[CupPlan]
    minutes: int


def day_plan(day: PlannedDay) -> DayPlan:
    loads = []
    for cup in day.cups:
        tables = day.tables.get(game_of(cup.setup.rules).name, DEFAULT_TABLES)
        setup = replace(cup.setup, venue=cup.setup.chosen_venue)
        loads.append(undrawn_load(setup, cup.players, tables))
    people = max(day.people or 0, *(cup.players for cup in day.cups))
    plans = [_cup_plan(cup.setup, load) for cup, load in zip(day.cups, loads, strict=True)]
    return DayPlan(plans, _minutes(day_ms(loads, people)))


def draw_plan(tournament: Tournament, cup: Cup) -> CupPlan:
    """For those who have checked in, or for two if they are fewer."""
    players = max(2, len(present_in(tournament, cup)))
    tables = tables_for(tournament, cup.game.name)
    return _cup_plan(cup.setup, undrawn_load(cup.setup, players, tables))


def _cup_plan(setup: CupSetup, load: Load) -> CupPlan:
    players = load.players
    advice = advice_for(setup, players)
    nearest = advice or setup
    outline = format_named(nearest.format).outline(players, nearest.rounds)
    swiss = nearest.format == "swiss"
    return CupPlan(
        players=players,
        format=nearest.format,
        rounds=outline.rounds,
        least_games=outline.least_games,
        most_games=outline.most_games,
        minutes=_minutes(load.ms),
        most_rounds=most_rounds(players) if swiss else None,
        suggested_rounds=suggested_rounds(players) if swiss else None,
        advice=advice,
    )


def _minutes(ms: int) -> int:
    return ceil(ms / 60_000)
