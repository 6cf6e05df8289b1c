"""When a Swiss round is paired, from what, and what becomes of one that no longer fits."""

import hashlib
from collections.abc import Sequence
from functools import partial

import msgspec

from engine.ids import EntryId
from engine.job import Job, Task
from engine.public_record import Note
from engine.structs import Tagged
from engine.tournament import events as e
from engine.tournament.apply.structure import drop_from_round
from engine.tournament.draft import Draft
from engine.tournament.formats.builder import Builder
from engine.tournament.formats.league.cards import points_of
from engine.tournament.formats.scores import PLAYED, Line
from engine.tournament.formats.swiss.cards import cards, places_in, waiting_round
from engine.tournament.formats.swiss.pairing import Field, Pairing, Player, best_pairing
from engine.tournament.state import Cup, Drawn, NoPairing, Tournament


class Paired(Tagged):
    """A worker's answer. No client can send it."""

    cup: int
    basis: str
    """The fingerprint of the field that was paired."""
    failed: bool
    pairing: Pairing | None = None


def players_of(cup: Cup, round_: int) -> list[EntryId]:
    return [n for n in cup.order if n not in cup.left and (n, round_) not in cup.sitting_out]


def is_due(cup: Cup) -> bool:
    """Whether the next round is to be paired now."""
    return (
        cup.status == "running"
        and cup.decided == len(cup.matches)
        and cup.last_round < (cup.setup.rounds or 0)
        and not (cup.no_pairing or cup.reseed)
    )


def field_of(cup: Cup) -> Field:
    round_, all_cards = cup.last_round + 1, cards(cup)
    numbers = {entry: number for number, entry in enumerate(all_cards, 1)}
    players = (_player(cup, n, numbers[n], all_cards[n]) for n in players_of(cup, round_))
    return Field(round_, tuple(players), cup.rematches_in == round_)


def _player(cup: Cup, entry: EntryId, number: int, card: list[Line]) -> Player:
    seats = [1 if x.first else -1 for x in card if x.kind in PLAYED and x.first is not None]
    return Player(
        entry,
        number,
        halves=round(2 * points_of(card) / cup.setup.points_for_win),
        met=tuple(line.opponent for line in card if line.opponent is not None),
        had_bye=any(line.kind == "bye" for line in card),
        lead=sum(seats),
        last_seats=tuple(seats[-2:]),
    )


def _fingerprint(field: Field) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(field)).hexdigest()


def job(tournament: Tournament) -> Job | None:
    """One cup at a time."""
    cup = next(filter(is_due, tournament.cups), None)
    if cup is None or tournament.deleted:
        return None
    field = field_of(cup)
    basis = _fingerprint(field)
    done, failed = partial(Paired, cup.id, basis, False), Paired(cup.id, basis, True)
    return Job(f"{cup.id} {basis}", Task(best_pairing, (field,)), "pairing", done, failed)


def take_answer(draft: Draft, answer: Paired) -> None:
    """If the field has changed meanwhile, the answer is dropped: a new job has been named."""
    cup = draft.tournament.cups[answer.cup]
    if not is_due(cup) or _fingerprint(field_of(cup)) != answer.basis:
        return
    if answer.pairing:
        draft.emit(paired(cup, cup.last_round + 1, answer.pairing))
    else:
        stop(draft, cup, "failed" if answer.failed else "rematch_needed")


def stop(draft: Draft, cup: Cup, why: NoPairing) -> None:
    draft.emit(e.PairingStopped(cup.id, why))
    draft.note(Note("no_pairing", cup.id, draft.by_server, cup.last_round + 1))


def in_order(players: Sequence[EntryId]) -> Pairing:
    """The first meets the second, and so on, and the odd one out has the bye."""
    pairs = tuple(zip(players[::2], players[1::2], strict=False))
    return Pairing(pairs, players[-1] if len(players) % 2 else None)


def paired(cup: Cup, round_: int, pairing: Pairing) -> e.RoundPaired:
    """The bye is a place without a match, so that a swap can move it."""
    builder = Builder(drop_from_round(cup, round_))
    for pair in pairing.pairs:
        builder.add_match(round_, "swiss", *(builder.add_place(round_, Drawn(n)) for n in pair))
    if pairing.bye is not None:
        builder.add_place(round_, Drawn(pairing.bye))
    return e.RoundPaired(
        cup.id, round_, pairing.pairs, pairing.bye, places=builder.places, matches=builder.matches
    )


def mend_waiting_round(draft: Draft, cup: Cup) -> None:
    """A round that has not begun is for those who are there, after all the earlier results."""
    if cup.reseed or (round_ := waiting_round(cup)) is None:
        return
    players, placed = players_of(cup, round_), cup.occupants(places_in(cup, round_))
    too_early = cup.decided < len(cup.matches) - len(cup.rounds[round_])
    if round_ > 1 and (too_early or round_ > (cup.setup.rounds or 0) or {*players} != {*placed}):
        draft.emit(e.RoundDropped(cup.id, round_))
        draft.note(Note("round_dropped", cup.id, draft.by_server, round_))
        mend_waiting_round(draft, draft.cup(cup.id))
    elif {*players} != {*placed} and len(players) > 1:
        # The pairs of round 1 are the lot's, so only those who lack an opponent get a new one.
        whole = [pair for pair in in_order(placed).pairs if {*pair} <= {*players}]
        kept = [entry for pair in whole for entry in pair]
        rest = sorted({*players} - {*kept}, key=players.index)
        draft.emit(paired(cup, 1, in_order([*kept, *rest])))
        if rest:
            draft.note(Note("paired_again", cup.id, draft.by_server, 1, entries=tuple(rest)))
