"""What follows by itself from any change: walkovers, the podium, and who is called next."""

from engine.tournament import events as e
from engine.tournament import final, reseed
from engine.tournament.draft import Draft
from engine.tournament.results import award
from engine.tournament.state import Cup, Match


def advance(draft: Draft) -> None:
    for cup in range(len(draft.tournament.cups)):
        reseed.settle(draft, cup)
        _award_unopposed(draft, cup)
        final.settle(draft, cup)
    _call(draft)


def _due(cup: Cup) -> list[Match]:
    return [cup.matches[match] for match in sorted(cup.due) if match not in cup.frozen]


def _staying(cup: Cup, match: Match) -> list[int]:
    return [entry for entry in cup.players(match) if entry not in cup.left]


def _award_unopposed(draft: Draft, cup_id: int) -> None:
    cup = draft.cup(cup_id)
    while cup.left and (unopposed := [m for m in _due(cup) if len(_staying(cup, m)) < 2]):
        for match in unopposed:
            award(draft, cup_id, match, next(iter(_staying(cup, match)), None))
        cup = draft.cup(cup_id)


def _call(draft: Draft) -> None:
    waiting = [
        (cup, match)
        for cup in draft.tournament.cups
        for match in _due(cup)
        if not cup.waits_for_judge or match.round <= cup.open_round
    ]
    # A replay goes first; then the match with the most rounds waiting behind it.
    waiting.sort(key=lambda each: (not each[1].games, each[1].round - each[0].last_round))
    for cup, match in waiting:
        if not any(entry in draft.tournament.busy for entry in cup.players(match)):
            draft.emit(e.Called(cup.id, match.id))
