"""Works out the matches of events that were stored without them, as in release 0.1.

This is that release's bracket builder. Never change it, and never share it with the knockout
format, which is free to change: stored tournaments must load as they were played.
"""

from msgspec.structs import replace

from engine.ids import MatchId, PlaceId
from engine.tournament import events as e
from engine.tournament.state import Cup, Drawn, WinnerOf


def with_matches(cup: Cup, event: e.Drawn | e.EnteredLate | e.FinalReplayed) -> e.MatchesAdded:
    match event:
        case e.Drawn():
            return _draw(event)
        case e.EnteredLate():
            return _late_entry(cup, event)
        case e.FinalReplayed():
            final = cup.matches_in(cup.last_round)
            again = tuple(e.NewMatch(match.round + 1, "final", match.places) for match in final)
            return replace(event, matches=again)


def _draw(event: e.Drawn) -> e.MatchesAdded:
    places: list[e.NewPlace] = []
    matches: list[e.NewMatch] = []

    def knock_out(round_: int, a: int, b: int) -> int:
        places.append(e.NewPlace(round_ + 1, WinnerOf(MatchId(len(matches)))))
        matches.append(e.NewMatch(round_, "knockout", (PlaceId(a), PlaceId(b))))
        return len(places) - 1

    level = []
    for group in event.layout:
        places += [e.NewPlace(0 if len(group) == 2 else 1, Drawn(entry)) for entry in group]
        last = len(places) - 1
        level.append(knock_out(0, last - 1, last) if len(group) == 2 else last)
    round_ = 1
    while len(level) > 3:
        level = [knock_out(round_, a, b) for a, b in zip(level[::2], level[1::2], strict=True)]
        round_ += 1
    for n, a in enumerate(level):
        matches += [e.NewMatch(round_, "final", (PlaceId(a), PlaceId(b))) for b in level[n + 1 :]]
    return replace(event, places=tuple(places), matches=tuple(matches))


def _late_entry(cup: Cup, event: e.EnteredLate) -> e.MatchesAdded:
    new, late = PlaceId(len(cup.places)), Drawn(event.entry)
    if event.place is None:
        (final,) = cup.matches.values()
        matches = tuple(e.NewMatch(final.round, "final", (place, new)) for place in final.places)
        return replace(event, places=(e.NewPlace(final.round, late),), matches=matches)
    held = cup.places[event.place]
    return replace(
        event,
        places=(e.NewPlace(0, held.source), e.NewPlace(0, late)),
        matches=(e.NewMatch(0, "knockout", (new, PlaceId(new + 1))),),
        new_sources=((event.place, WinnerOf(MatchId(len(cup.matches)))),),
        renumbers=held.round == 0,
    )
