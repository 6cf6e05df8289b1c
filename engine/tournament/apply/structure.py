"""Adds, moves and drops a cup's places and matches, and keeps its indexes up to date."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from engine.ids import MatchId, PlaceId
from engine.tournament.events import MatchesAdded
from engine.tournament.state import Cup, Match, Place, Source, Vacancy, WinnerOf
from engine.tournament.state.call_queue import CallQueue


def add_matches(cup: Cup, added: MatchesAdded) -> Cup:
    places, matches = cup.places, cup.matches
    rounds = {round_: list(ids) for round_, ids in cup.rounds.items()}
    sources = list(added.new_sources)
    for new_place in added.places:
        place = PlaceId(len(places))
        places = places.insert(place, Place(new_place.round, new_place.source))
        sources.append((place, new_place.source))
    for new in added.matches:
        match = MatchId(len(matches))
        matches = matches.insert(
            match, Match(match, new.round, new.stage, new.places, attempt=cup.attempts_used)
        )
        rounds.setdefault(new.round, []).append(match)
        for place in new.places:
            playing = replace(places[place], matches=(*places[place].matches, match))
            places = places.insert(place, playing)
    by_round = {round_: tuple(ids) for round_, ids in rounds.items()}
    grown = set_sources(replace(cup, places=places, matches=matches, rounds=by_round), sources)
    return refresh_playable(grown, map(MatchId, range(len(cup.matches), len(matches))))


def set_sources(cup: Cup, sources: Sequence[tuple[PlaceId, Source]]) -> Cup:
    places, matches = cup.places, cup.matches
    for place, source in sources:
        places = places.insert(place, replace(places[place], source=source))
        if isinstance(source, WinnerOf):
            matches = matches.insert(source.match, replace(matches[source.match], feeds=place))
    cup = replace(cup, places=places, matches=matches)
    return refresh_playable(cup, cup.matches_of(place for place, _ in sources))


def drop_rounds_after(cup: Cup, last_round: int, places: int) -> Cup:
    """Those rounds must hold the newest matches, so that dropping them leaves no gap in the ids."""
    matches = sum(len(ids) for round_, ids in cup.rounds.items() if round_ <= last_round)
    cup = replace(cup, open_round=cup.open_round and min(cup.open_round, last_round))
    return keep_first(cup, places, matches)


def drop_from_round(cup: Cup, round_: int) -> Cup:
    """As `drop_rounds_after`, where each round has places of its own, which go too."""
    if round_ not in cup.rounds:
        return cup
    places = sum(place.round < round_ for place in cup.places.values())
    return drop_rounds_after(cup, round_ - 1, places)


def keep_first(cup: Cup, places: int, matches: int) -> Cup:
    """Drops the newest places and matches."""

    def kept(ids: Iterable[MatchId]) -> tuple[MatchId, ...]:
        return tuple(n for n in ids if n < matches)

    cup = replace(
        cup,
        places=HashTrieMap(
            {n: replace(p, matches=kept(p.matches)) for n, p in cup.places.items() if n < places}
        ),
        matches=HashTrieMap({n: match for n, match in cup.matches.items() if n < matches}),
        rounds={round_: kept(ids) for round_, ids in cup.rounds.items() if kept(ids)},
        decided=sum(n < matches and m.outcome is not None for n, m in cup.matches.items()),
        playable=HashTrieSet(kept(cup.playable)),
        attempts_used=max(cup.attempts_used, *(match.attempt for match in cup.matches.values())),
    )
    return _requeued(cup)


def refresh_playable(cup: Cup, matches: Iterable[MatchId]) -> Cup:
    """Call this for every match whose status, or whose players, may have changed."""
    playable, queue, by_entry = cup.playable, cup.call_queue, cup.playable_by_entry
    for match in map(cup.matches.__getitem__, matches):
        is_playable = match.status == "pending" and Vacancy.UNKNOWN not in map(
            cup.occupant, match.places
        )
        if is_playable or match.id in playable:
            queue = queue.put(match.id, match.round, is_playable, tied=bool(match.games))
        playable = playable.insert(match.id) if is_playable else playable.discard(match.id)
        for entry in cup.players(match) if is_playable else ():
            by_entry = by_entry.insert(
                entry, by_entry.get(entry, frozenset[MatchId]()) | {match.id}
            )
    return replace(cup, playable=playable, call_queue=queue, playable_by_entry=by_entry)


def renumber_rounds(cup: Cup, by: int) -> Cup:
    cup = replace(
        cup,
        places=HashTrieMap({n: replace(p, round=p.round + by) for n, p in cup.places.items()}),
        matches=HashTrieMap({n: replace(m, round=m.round + by) for n, m in cup.matches.items()}),
        rounds={round_ + by: ids for round_, ids in cup.rounds.items()},
        open_round=None if cup.open_round is None else cup.open_round + by,
    )
    return _requeued(cup)


def _requeued(cup: Cup) -> Cup:
    return refresh_playable(replace(cup, call_queue=CallQueue()), cup.playable)
