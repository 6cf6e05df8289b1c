"""How long the rest of a tournament should take, if nobody is kept waiting."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from engine.games import game_of
from engine.tournament.formats.fit import advice_for
from engine.tournament.formats.registry import format_named, format_of
from engine.tournament.state import Cup, CupSetup, Tournament

GAMES_TO_TRUST = 3
"""After this many games, a cup's own average replaces the game's typical length."""
CLASH = 0.25
"""The share of a person's playing time that each further cup adds, fitted to simulated days."""
SLOWEST = 0.4
"""By how much of a game the slowest of a round outlasts the average, fitted likewise."""


class Load(NamedTuple):
    """What a cup has yet to play."""

    game: str
    players: int
    groups: list[int]
    """The sizes of the groups of matches that can be played at the same time."""
    game_ms: int
    tables: int | None
    """None online."""
    waits_for_slowest: bool

    @property
    def ms(self) -> int:
        """If it had its players and its tables to itself."""
        games = sum(ceil(size / (self.tables or size)) for size in self.groups if size)
        waits = sum(size > 1 for size in self.groups) if self.waits_for_slowest else 0
        return round((games + SLOWEST * waits) * self.game_ms)


def undrawn_load(setup: CupSetup, players: int, tables: int) -> Load:
    """A setting that does not suit the field is taken as the nearest that does."""
    nearest, game = advice_for(setup, players) or setup, game_of(setup.rules)
    format_ = format_named(nearest.format)
    groups = format_.outline(players, nearest.rounds).groups if players > 1 else []
    at_once = max(1, tables) if setup.venue == "table" else None
    game_ms = game.minutes(setup.rules) * 60_000
    return Load(game.name, players, groups, game_ms, at_once, format_.waits_for_slowest)


def day_ms(loads: Sequence[Load], people: int) -> int:
    """The slowest cup or set of tables, plus the waits for people who are in several cups."""
    loads = [load for load in loads if sum(load.groups)]
    if not loads:
        return 0
    table_time: Counter[str] = Counter()
    for load in loads:
        if load.tables:
            table_time[load.game] += sum(load.groups) * load.game_ms // load.tables
    slowest = max(*(load.ms for load in loads), *table_time.values(), 0)
    playing_time = sum(2 * sum(load.groups) * load.game_ms for load in loads)
    entrants = sum(load.players for load in loads)
    people = min(people, entrants)
    return round(slowest + CLASH * playing_time / people * (entrants / people - 1))


def remaining_ms(tournament: Tournament) -> int:
    cups = [cup for cup in tournament.active_cups if cup.status != "finished"]
    return day_ms([_load(tournament, cup) for cup in cups], len(tournament.entry_by_card))


def tables_for(tournament: Tournament, game: str) -> int:
    """Its wooden tables, and its share of the devices that are online. At least one."""
    cups = (cup for cup in tournament.active_cups if cup.status != "finished")
    rivals = {game, *(cup.game.name for cup in cups if cup.venue == "table")}
    serving = (each for each in tournament.devices.values() if game in each.games)
    share = sum(1 / len(rivals.intersection(x.games)) for x in serving if x.link != "offline")
    return max(1, tournament.table_count(game) + round(share))


def _load(tournament: Tournament, cup: Cup) -> Load:
    players, tables = len(cup.entrants) - len(cup.left), tables_for(tournament, cup.game.name)
    if cup.status == "entries":
        return undrawn_load(cup.setup, players, tables)
    format_, game_ms = format_of(cup), cup.game.minutes(cup.setup.rules) * 60_000
    if cup.games_timed >= GAMES_TO_TRUST:
        game_ms = cup.time_played // cup.games_timed
    at_once, groups = tables if cup.venue == "table" else None, format_.remaining(cup)
    return Load(cup.game.name, max(players, 1), groups, game_ms, at_once, format_.waits_for_slowest)
