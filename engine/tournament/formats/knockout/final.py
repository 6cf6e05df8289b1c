"""The final, in which the last three play each other: from their wins to the podium."""

from collections import Counter
from itertools import groupby

from engine.ids import EntryId, PlaceId
from engine.public_record import Note, Signature
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.interface import Standing
from engine.tournament.state import Cup, Match


def matches(cup: Cup) -> list[Match]:
    """The matches of the final or, if it was tied and played again, of its latest round."""
    return cup.matches_in(cup.last_round)


def places(cup: Cup) -> list[PlaceId]:
    return list(dict.fromkeys(place for match in matches(cup) for place in match.places))


def first_round(cup: Cup) -> int:
    """The round in which the final is first played. Any later round plays it again."""
    return cup.places[places(cup)[0]].round


def is_played_out(cup: Cup) -> bool:
    """Whether the final has all its results, and no podium yet."""
    return cup.status in ("running", "tied") and all(m.outcome is not None for m in matches(cup))


def is_three_way_tie(cup: Cup) -> bool:
    groups = _groups_of_equals(cup)
    return len(groups) == 1 and len(groups[0]) == 3 and groups[0][0] not in cup.left


def settle(draft: Draft, cup: Cup) -> None:
    """A three-way tie goes to the judge. Without one, it is played again once, and then drawn."""
    if not is_played_out(cup):
        return
    tied = is_three_way_tie(cup)
    if tied and cup.setup.judged:
        if cup.status != "tied":
            draft.emit(e.FinalTied(cup.id))
    elif tied and cup.last_round == first_round(cup):
        play_again(draft, cup, draft.by_server)
    else:
        end(draft, cup, draft.by_server, "")


def next_round(cup: Cup) -> e.FinalReplayed:
    again = tuple(e.NewMatch(cup.last_round + 1, "final", match.places) for match in matches(cup))
    return e.FinalReplayed(cup.id, matches=again)


def play_again(draft: Draft, cup: Cup, signature: Signature) -> None:
    draft.note(Note("final_replay", cup.id, signature))
    draft.emit(next_round(cup))


def end(draft: Draft, cup: Cup, signature: Signature, phrase: str) -> None:
    """Two equals are ordered by their own match, and any other equals by lot."""
    podium: list[EntryId] = []
    for equals in _groups_of_equals(cup):
        if order := equals if len(equals) == 1 else _head_to_head(cup, equals):
            podium += order
        else:
            lot, drawn = draft.lot(cup.id, equals, phrase)
            draft.note(Note("final_lot", cup.id, signature, lot=lot))
            podium += drawn
    draft.emit(e.CupEnded(cup.id, tuple(podium)))


def ranked_by_lot(cup: Cup) -> list[EntryId]:
    """Those on the podium whose order `end` left to a lot."""
    tied = (equals for equals in _groups_of_equals(cup) if len(equals) > 1)
    return [
        n for equals in tied if not _head_to_head(cup, equals) for n in equals if n in cup.podium
    ]


def standings(cup: Cup) -> list[Standing]:
    """The finalists who are known, with a point for each win in the final."""
    wins, ranks = _wins(cup), {entry: rank for rank, entry in enumerate(cup.podium, 1)}
    rows = (Standing(n, ranks.get(n), wins[n]) for n in cup.occupants(places(cup)))
    return sorted(rows, key=lambda row: (row.rank is None, row.rank, -row.points))


def absentees(cup: Cup) -> list[EntryId]:
    """The finalists who lost both of their matches by walkover."""

    def was_absent(entry: EntryId) -> bool:
        lost = (m for m in matches(cup) if entry in cup.players(m) and m.winner != entry)
        return sum(match.how == "walkover" for match in lost) == 2

    return [entry for entry in cup.occupants(places(cup)) if was_absent(entry)]


def _wins(cup: Cup) -> Counter[EntryId]:
    return Counter(match.winner for match in matches(cup) if match.winner is not None)


def _has_played(cup: Cup, entry: EntryId) -> bool:
    return any(match.games and entry in cup.players(match) for match in cup.matches.values())


def _groups_of_equals(cup: Cup) -> list[list[EntryId]]:
    """Best first. A finalist who has left, or never came, is ranked only if they have played."""
    wins, absent = _wins(cup), absentees(cup)
    ranked = [
        entry
        for entry in cup.occupants(places(cup))
        if entry not in cup.disqualified
        and ((entry not in cup.left and entry not in absent) or _has_played(cup, entry))
    ]

    def merit(entry: EntryId) -> tuple[int, bool]:
        return -wins[entry], entry in cup.left

    return [list(equals) for _, equals in groupby(sorted(ranked, key=merit), key=merit)]


def _head_to_head(cup: Cup, equals: list[EntryId]) -> list[EntryId] | None:
    for match in matches(cup):
        if match.winner is not None and set(cup.players(match)) == set(equals):
            return sorted(equals, key=lambda entry: entry != match.winner)
    return None
