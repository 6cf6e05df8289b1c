"""The shape of a cup: three branches, a preliminary round and a final of three."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from engine.tournament.state import PRELIMINARY, Cup, Match, Place, Stage, Vacancy
from engine.tournament.waiting import WaitingList

BRANCHES = 3


def layout(order: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Fill round 1 in drawn order, with the preliminary matches spread evenly."""
    if len(order) < BRANCHES:
        return tuple((entry,) for entry in order)
    depth = (len(order) // BRANCHES).bit_length() - 1
    size = BRANCHES << depth

    def spread(n: int) -> int:
        # Reversing the bits alternates between the halves, then the quarters, of a branch.
        within = int(f"{n // BRANCHES:0{depth}b}"[::-1], 2)
        return (n % BRANCHES << depth) + within

    contested = {spread(n) for n in range(len(order) - size)}
    hat = iter(order)
    return tuple((next(hat), next(hat)) if n in contested else (next(hat),) for n in range(size))


def build(cup: Cup, groups: Sequence[Sequence[int]]) -> Cup:
    level = []
    for group in groups:
        places = []
        for entry in group:
            cup, place = _add_place(cup, PRELIMINARY if len(group) == 2 else 1, entry, None)
            places.append(place)
        if len(places) == 2:
            cup, place = _add_knockout(cup, PRELIMINARY, (places[0], places[1]))
        level.append(place)
    first_round = PRELIMINARY if cup.matches else 1

    round_ = 1
    while len(level) > BRANCHES:
        pairs, level = list(zip(level[::2], level[1::2], strict=True)), []
        for pair in pairs:
            cup, place = _add_knockout(cup, round_, pair)
            level.append(place)
        round_ += 1
    return add_final(replace(cup, first_round=first_round, finalists=tuple(level)), round_)


def add_final(cup: Cup, round_: int) -> Cup:
    first = len(cup.matches)
    for pair in combinations(cup.finalists, 2):
        cup = _add_match(cup, round_, "final", pair)
    final = tuple(range(first, len(cup.matches)))
    return replace(cup, status="running", last_round=round_, final=final)


def reopen(cup: Cup, last_round: int) -> Cup:
    """Replays of the final are the newest matches, so dropping them leaves no gap in the ids."""
    kept = {n: match for n, match in cup.matches.items() if match.round <= last_round}
    places = cup.places
    for place in cup.finalists:
        playing = tuple(match for match in places[place].matches if match in kept)
        places = places.insert(place, replace(places[place], matches=playing))
    cup = replace(
        cup,
        status="running",
        podium=(),
        places=places,
        matches=HashTrieMap(kept),
        due=HashTrieSet(match for match in cup.due if match in kept),
        final=tuple(sorted(n for n, match in kept.items() if match.round == last_round)),
        replays=cup.replays - (cup.last_round - last_round),
        last_round=last_round,
        open_round=min(cup.open_round, last_round),
        attempts_used=max(cup.attempts_used, *(match.attempt for match in cup.matches.values())),
    )
    return _relisted(cup)


def admit(cup: Cup, entry: int, place: int | None) -> Cup:
    """A late entrant plays the holder of a place for that place, or is the third finalist."""
    if place is None:
        cup, third = _add_place(cup, cup.last_round, entry, None)
        for finalist in cup.finalists:
            cup = _add_match(cup, cup.last_round, "final", (finalist, third))
        return replace(cup, finalists=(*cup.finalists, third), final=tuple(range(len(cup.matches))))
    if cup.places[place].round == PRELIMINARY:
        cup = _one_round_longer(cup)
    held = cup.places[place]
    cup, first = _add_place(cup, PRELIMINARY, held.entry, None)
    cup, second = _add_place(cup, PRELIMINARY, entry, None)
    fed = replace(held, entry=None, feeder=len(cup.matches))
    cup = replace(cup, places=cup.places.insert(place, fed), first_round=PRELIMINARY)
    return refresh_due(
        _add_match(cup, PRELIMINARY, "knockout", (first, second), place), held.matches
    )


def _one_round_longer(cup: Cup) -> Cup:
    """A preliminary round that nobody skips is round 1."""
    cup = replace(
        cup,
        places=HashTrieMap({n: replace(p, round=p.round + 1) for n, p in cup.places.items()}),
        matches=HashTrieMap({n: replace(m, round=m.round + 1) for n, m in cup.matches.items()}),
        last_round=cup.last_round + 1,
        open_round=cup.open_round + 1 if cup.open_round >= PRELIMINARY else cup.open_round,
    )
    return _relisted(cup)


def put_match(cup: Cup, match: Match) -> Cup:
    return refresh_due(replace(cup, matches=cup.matches.insert(match.id, match)), [match.id])


def refresh_due(cup: Cup, matches: Iterable[int]) -> Cup:
    due, waiting, paired = cup.due, cup.waiting, cup.paired
    for match in map(cup.matches.__getitem__, matches):
        waits = match.status == "pending" and Vacancy.UNKNOWN not in map(cup.occupant, match.places)
        if waits or match.id in due:
            waiting = waiting.put(match.id, match.round, waits, bool(match.games))
        due = due.insert(match.id) if waits else due.discard(match.id)
        for entry in cup.players(match) if waits else ():
            paired = paired.insert(entry, paired.get(entry, frozenset[int]()) | {match.id})
    return replace(cup, due=due, waiting=waiting, paired=paired)


def _relisted(cup: Cup) -> Cup:
    return refresh_due(replace(cup, waiting=WaitingList()), cup.due)


def matches_of(cup: Cup, places: Iterable[int]) -> list[int]:
    return sorted({match for place in places for match in cup.places[place].matches})


def move_places(cup: Cup, moves: Sequence[tuple[int, int]]) -> Cup:
    """Whoever holds, or is playing for, each first place takes the second."""
    places, matches = cup.places, cup.matches
    for origin, target in moves:
        held = cup.places[origin]
        places = places.insert(
            target, replace(places[target], entry=held.entry, feeder=held.feeder)
        )
        if held.feeder is not None:
            matches = matches.insert(held.feeder, replace(matches[held.feeder], feeds=target))
    cup = replace(cup, places=places, matches=matches)
    return refresh_due(cup, matches_of(cup, (target for _, target in moves)))


def _add_place(cup: Cup, round_: int, entry: int | None, feeder: int | None) -> tuple[Cup, int]:
    place = len(cup.places)
    return replace(cup, places=cup.places.insert(place, Place(round_, entry, feeder, ()))), place


def _add_match(
    cup: Cup, round_: int, stage: Stage, pair: tuple[int, int], feeds: int | None = None
) -> Cup:
    match = Match(len(cup.matches), round_, stage, pair, feeds, attempt=cup.attempts_used)
    places = cup.places
    for place in pair:
        playing = replace(places[place], matches=(*places[place].matches, match.id))
        places = places.insert(place, playing)
    return put_match(replace(cup, places=places), match)


def _add_knockout(cup: Cup, round_: int, pair: tuple[int, int]) -> tuple[Cup, int]:
    """A match, and the place in the next round that its winner takes."""
    cup, place = _add_place(cup, round_ + 1, None, len(cup.matches))
    return _add_match(cup, round_, "knockout", pair, place), place
