"""The fields of a cup's view that its format gives, and the rows of them that a result changes."""

from collections.abc import Collection
from typing import Literal, TypedDict

from engine.ids import EntryId, MatchId, PlaceId
from engine.refusal import Refusal
from engine.stream import Change
from engine.structs import Struct
from engine.tournament.formats.league.podium import can_play_off
from engine.tournament.formats.registry import format_of
from engine.tournament.formats.scores import Score, Sum
from engine.tournament.formats.swiss import cards, rounds
from engine.tournament.rulings.swiss_rounds import allowed_rounds
from engine.tournament.state import Cup, NoPairing

PairingStatus = Literal["working", NoPairing]


class Bye(Struct):
    round: int
    entry: EntryId
    place: PlaceId


class ScoreSums(Struct):
    sums: list[Sum]


class RankingFields(TypedDict):
    scores: list[Score]
    ranks: list[int | None]
    ties: list[list[EntryId]]
    can_play_off: bool


class PairingFields(TypedDict):
    pairing: PairingStatus | None
    waiting_round: int | None
    allowed_rounds: tuple[int, int] | None


def ranking_fields(cup: Cup) -> RankingFields:
    ranking = format_of(cup).ranking(cup)
    return RankingFields(
        scores=ranking.scores,
        ranks=ranking.ranks,
        ties=ranking.ties,
        can_play_off=can_play_off(ranking.ties),
    )


def pairing_fields(cup: Cup) -> PairingFields:
    if cup.setup.format != "swiss" or not cup.matches:
        return PairingFields(pairing=None, waiting_round=None, allowed_rounds=None)
    return PairingFields(
        pairing="working" if rounds.is_due(cup) else cup.no_pairing,
        waiting_round=cards.waiting_round(cup),
        allowed_rounds=allowed_rounds(cup),
    )


def byes(cup: Cup) -> list[Bye]:
    places = cards.byes(cup) if cup.setup.format == "swiss" else []
    holders = zip(places, cup.occupants(places), strict=True)
    return [Bye(cup.places[place].round, entry, place) for place, entry in holders]


def explain(cup: Cup, entry: EntryId) -> ScoreSums:
    if entry not in cup.entrants or not cup.matches:
        raise Refusal("not_found", "that entry has no score in this cup")
    return ScoreSums(format_of(cup).explain(cup, entry))


def changed_rows(
    cup: Cup, decided: Collection[MatchId], paired: Collection[int], begun: int | None
) -> list[Change]:
    """After results, new rounds, and the start of the rounds from `begun` on.

    Only those who played or stood aside have new points, and their opponents new tie-breaks.
    """
    ranking = format_of(cup).ranking(cup)
    scored = {entry for n in decided for entry in cup.players(cup.matches[n])}
    aside = {
        score.entry
        for score in ranking.scores
        if begun and any(line.match is None for line in score.card[begun - 1 :])
    }
    scored |= aside
    changes: list[Change] = [(("cups", cup.id, "ranks"), ranking.ranks)]
    for row, score in enumerate(ranking.scores):
        path, card = ("cups", cup.id, "scores", row), score.card
        # A new round's line goes before those of later rounds that the player will sit out.
        if score.entry in aside or (paired and card[-1].round > max(paired)):
            changes.append((path, score))
            continue
        if score.entry in scored:
            changes.append(((*path, "points"), score.points))
        for n, line in enumerate(card if paired or score.entry in scored else ()):
            if line.match in decided or line.round in paired:
                changes.append(((*path, "card", n), line))
        if score.entry in scored or not scored.isdisjoint([line.opponent for line in card]):
            changes.append(((*path, "tie_breaks"), score.tie_breaks))
    return changes
