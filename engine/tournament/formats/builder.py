"""Collects new places and matches for a `MatchesAdded` event, and hands out their ids."""

from engine.ids import MatchId, PlaceId
from engine.tournament.events import NewMatch, NewPlace
from engine.tournament.state import Cup, Source, Stage


class Builder:
    def __init__(self, cup: Cup) -> None:
        self._cup = cup
        self._places: list[NewPlace] = []
        self._matches: list[NewMatch] = []

    @property
    def places(self) -> tuple[NewPlace, ...]:
        return tuple(self._places)

    @property
    def matches(self) -> tuple[NewMatch, ...]:
        return tuple(self._matches)

    def add_place(self, round_: int, source: Source) -> PlaceId:
        self._places.append(NewPlace(round_, source))
        return PlaceId(len(self._cup.places) + len(self._places) - 1)

    def add_match(self, round_: int, stage: Stage, a: PlaceId, b: PlaceId) -> MatchId:
        self._matches.append(NewMatch(round_, stage, (a, b)))
        return MatchId(len(self._cup.matches) + len(self._matches) - 1)
