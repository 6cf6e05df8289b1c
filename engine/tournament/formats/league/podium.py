"""From groups of equals to a podium. Places I-III are never shared: a play-off or a lot decides."""

from collections import Counter
from itertools import combinations, groupby
from math import comb

from engine.ids import EntryId
from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.league.cards import holders
from engine.tournament.formats.scores import PODIUM
from engine.tournament.state import Cup, Match

MOST_IN_A_PLAY_OFF = 6

Groups = list[list[EntryId]]
"""Best first. The players of one group are equal."""


def play_off_rounds(cup: Cup) -> list[int]:
    return [n for n, ids in sorted(cup.rounds.items()) if cup.matches[ids[0]].stage == "play_off"]


def ties(cup: Cup, groups: Groups) -> Groups:
    return [equals for equals in _contenders(cup, groups) if len(equals) > 1]


def can_play_off(tied: Groups) -> bool:
    return 0 < max(map(len, tied), default=0) <= MOST_IN_A_PLAY_OFF


def play_off(draft: Draft, cup: Cup, groups: Groups, signature: Signature) -> None:
    """The equals of each group all play each other."""
    tied = ties(cup, groups)
    if not can_play_off(tied):
        raise Refusal("too_many", f"a play-off is among at most {MOST_IN_A_PLAY_OFF} equals")
    latest = {entry: place for place, entry in sorted(holders(cup).items())}
    matches = tuple(
        e.NewMatch(cup.last_round + 1, "play_off", (latest[a], latest[b]))
        for equals in tied
        for a, b in combinations(equals, 2)
    )
    players = tuple(entry for equals in tied for entry in equals)
    draft.note(Note("play_off", cup.id, signature, entries=players))
    draft.emit(e.FinalReplayed(cup.id, matches=matches))


def draw_lot(
    draft: Draft, cup: Cup, equals: list[EntryId], signature: Signature, phrase: str
) -> None:
    lot, order = draft.lot(cup.id, equals, phrase)
    draft.note(Note("podium_lot", cup.id, signature, lot=lot))
    draft.emit(e.LotsKept(cup.id, (*draft.cup(cup.id).podium_lots, order)))


def end(draft: Draft, cup: Cup, groups: Groups, signature: Signature, phrase: str) -> None:
    for equals in ties(cup, groups):
        draw_lot(draft, cup, equals, signature, phrase)
    draft.emit(e.CupEnded(cup.id, tuple(n for (n,) in _contenders(draft.cup(cup.id), groups))))


def _contenders(cup: Cup, groups: Groups) -> Groups:
    """The groups that reach the podium, parted by the play-offs and the lots so far.

    These are kept through a correction, so one that leaves the same players equal changes nothing.
    """
    groups = _top(groups)
    for round_ in play_off_rounds(cup):
        matches = cup.matches_in(round_)
        groups = _top([part for equals in groups for part in _by_play(cup, equals, matches)])
    return _top([part for equals in groups for part in _by_lot(cup, equals)])


def _top(groups: Groups) -> Groups:
    top: Groups = []
    for equals in groups:
        if sum(map(len, top)) >= PODIUM:
            break
        top.append(equals)
    return top


def _by_play(cup: Cup, equals: list[EntryId], matches: list[Match]) -> Groups:
    """By wins among themselves, and again among those who are still equal."""
    mutual = [m for m in matches if m.outcome is not None and set(cup.players(m)) <= set(equals)]
    if len(mutual) < comb(len(equals), 2):
        return [equals]
    wins = Counter(match.winner for match in mutual)
    in_order = sorted(equals, key=lambda entry: -wins[entry])
    parts = [list(part) for _, part in groupby(in_order, key=wins.__getitem__)]
    return parts if len(parts) == 1 else [p for part in parts for p in _by_play(cup, part, mutual)]


def _by_lot(cup: Cup, equals: list[EntryId]) -> Groups:
    for order in reversed(cup.podium_lots):
        if set(equals) <= set(order):
            return [[entry] for entry in order if entry in equals]
    return [equals]
