"""How long the rest of a tournament should take, if nobody is kept waiting."""

from collections import Counter
from math import ceil

from engine.tournament.formats.knockout import bracket
from engine.tournament.state import Cup, Tournament

GAMES_TO_TRUST = 3
"""After this many, a cup's own games say how long one takes."""
CLASH = 0.25
"""The share of a person's playing time that each further cup adds, fitted to simulated days."""


def remaining_ms(tournament: Tournament) -> int:
    """Rounds and tables set one pace; people who are in several cups set another."""
    cups = [_as_drawn(cup) for cup in tournament.held_cups if cup.status != "finished"]
    by_game: Counter[str] = Counter()
    longest = work = 0.0
    people: set[int] = set()
    for cup in cups:
        unplayed = [match for match in cup.matches.values() if match.status != "finished"]
        knockout = Counter(match.round for match in unplayed if match.stage == "knockout")
        at_once = tournament.table_count(cup.game) if cup.venue == "table" else len(unplayed)
        # The final's matches share their players, so they follow one another.
        waves = sum(ceil(n / at_once) for n in knockout.values()) + len(unplayed) - knockout.total()
        longest = max(longest, waves * _game_ms(cup))
        work += 2 * len(unplayed) * _game_ms(cup)
        people.update(entry for match in unplayed for entry in cup.players(match))
        if cup.venue == "table":
            by_game[cup.game] += len(unplayed) * _game_ms(cup) // at_once
    rounds = max(longest, *by_game.values(), 0)
    return round(rounds + CLASH * work / len(people) * (len(cups) - 1)) if people else 0


def _game_ms(cup: Cup) -> int:
    if cup.games_timed >= GAMES_TO_TRUST:
        return cup.time_played // cup.games_timed
    return cup.rulebook.typical_minutes * 60_000


def _as_drawn(cup: Cup) -> Cup:
    if cup.status != "entries" or len(cup.entrants) < 2:
        return cup
    return bracket.build(cup, bracket.layout(sorted(cup.entrants)))
