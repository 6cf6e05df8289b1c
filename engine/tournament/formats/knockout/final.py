"""The last three: from their wins to the podium."""

from collections import Counter
from itertools import groupby

from engine.public_record import Note, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Cup


def is_played_out(cup: Cup) -> bool:
    """Whether the final has all its results, and no podium yet."""
    finished = all(cup.matches[match].status == "finished" for match in cup.final)
    return bool(cup.final) and finished and cup.status != "finished"


def is_three_way(cup: Cup) -> bool:
    ranks = _ranks(cup)
    return len(ranks) == 1 and len(ranks[0]) == 3 and ranks[0][0] not in cup.left


def settle(draft: Draft, cup_id: int) -> None:
    cup = draft.cup(cup_id)
    if not is_played_out(cup):
        return
    three_way = is_three_way(cup)
    if three_way and cup.setup.judged:
        if cup.status != "tied":
            draft.emit(e.FinalTied(cup_id))
    elif three_way and cup.replays == 0:
        replay(draft, cup, draft.by_server)
    else:
        end(draft, cup, draft.by_server, "")


def break_tie(draft: Draft, command: c.BreakTie, signature: Signature) -> None:
    cup = draft.cup(command.cup)
    if cup.status != "tied":
        raise Refusal("not_tied", "the final is not waiting for a decision")
    if command.by == "replay":
        replay(draft, cup, signature)
    else:
        end(draft, cup, signature, command.phrase)


def _has_played(cup: Cup, entry: int) -> bool:
    return any(match.games and entry in cup.players(match) for match in cup.matches.values())


def _ranks(cup: Cup) -> list[list[int]]:
    """Groups of equals, best first. One who left keeps a place only by having played."""
    wins = Counter(cup.matches[match].winner for match in cup.final)
    finalists = [
        entry
        for entry in map(cup.occupant, cup.finalists)
        if isinstance(entry, int)
        and entry not in cup.disqualified
        and (entry not in cup.left or _has_played(cup, entry))
    ]

    def rank(entry: int) -> tuple[int, bool]:
        return -wins[entry], entry in cup.left

    return [list(equals) for _, equals in groupby(sorted(finalists, key=rank), key=rank)]


def _head_to_head(cup: Cup, equals: list[int]) -> list[int] | None:
    for match in map(cup.matches.__getitem__, cup.final):
        if match.winner is not None and set(cup.players(match)) == set(equals):
            return sorted(equals, key=lambda entry: entry != match.winner)
    return None


def replay(draft: Draft, cup: Cup, signature: Signature) -> None:
    draft.note(Note("final_replay", cup.id, signature))
    draft.emit(e.FinalReplayed(cup.id))


def end(draft: Draft, cup: Cup, signature: Signature, phrase: str) -> None:
    podium: list[int] = []
    for equals in _ranks(cup):
        order = equals if len(equals) == 1 else _head_to_head(cup, equals)
        if order is None:
            lot = draft.lot(cup.id, equals, phrase)
            draft.note(Note("final_lot", cup.id, signature, lot=lot))
            order = list(lot.order)
        podium += order
    draft.emit(e.CupEnded(cup.id, tuple(podium)))
