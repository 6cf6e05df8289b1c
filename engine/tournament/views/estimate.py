"""How long the rest of a tournament should take, if nobody is kept waiting."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from engine.ids import EntryId
from engine.tournament.formats.registry import format_of
from engine.tournament.state import Cup, Tournament

GAMES_TO_TRUST = 3
"""After this many games, a cup's own average replaces the game's typical length."""
CLASH = 0.25
"""The share of a person's playing time that each further cup adds, fitted to simulated days."""


def remaining_ms(tournament: Tournament) -> int:
    """The slowest cup or set of tables, plus the waits for people who are in several cups."""
    cups = [cup for cup in tournament.active_cups if cup.status != "finished"]
    table_time: Counter[str] = Counter()
    longest = playing_time = 0
    people: set[EntryId] = set()
    for cup in cups:
        groups, game_ms = format_of(cup).remaining(cup), _game_ms(cup)
        if not (matches := sum(groups)):
            continue
        at_once = tournament.table_count(cup.game.name) if cup.venue == "table" else matches
        longest = max(longest, sum(ceil(size / at_once) for size in groups) * game_ms)
        playing_time += 2 * matches * game_ms
        people.update(_still_to_play(cup))
        if cup.venue == "table":
            table_time[cup.game.name] += matches * game_ms // at_once
    slowest = max(longest, *table_time.values(), 0)
    return round(slowest + CLASH * playing_time / len(people) * (len(cups) - 1)) if people else 0


def _game_ms(cup: Cup) -> int:
    if cup.games_timed >= GAMES_TO_TRUST:
        return cup.time_played // cup.games_timed
    return cup.game.typical_minutes * 60_000


def _still_to_play(cup: Cup) -> Iterable[EntryId]:
    if cup.status == "entries":
        return cup.entrants
    unplayed = (match for match in cup.matches.values() if match.outcome is None)
    return (entry for match in unplayed for entry in cup.players(match))
