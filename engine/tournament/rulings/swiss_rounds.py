"""Rulings on a Swiss cup's rounds: how many, who sits one out, and pairing one again."""

from engine.ids import CupId
from engine.public_record import Note, NoteKind, Signature
from engine.refusal import Refusal
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.fit import Advice
from engine.tournament.formats.league.podium import play_off_rounds
from engine.tournament.formats.swiss.cards import rounds_begun, waiting_round
from engine.tournament.formats.swiss.format import most_rounds
from engine.tournament.formats.swiss.rounds import players_of
from engine.tournament.state import Cup


def allowed_rounds(cup: Cup) -> tuple[int, int]:
    """The fewest and the most that a drawn cup can be given."""
    planned = cup.setup.rounds or 0
    if play_off_rounds(cup):
        return planned, planned
    return max(1, rounds_begun(cup)), max(planned, most_rounds(len(cup.entrants)))


def set_rounds(draft: Draft, command: c.SetRounds, signature: Signature) -> None:
    """Cutting the number to the rounds played ends the cup. Raising it reopens a finished one."""
    cup, rounds = _swiss(draft, command.cup), command.rounds
    fewest, most = allowed_rounds(cup)
    if rounds == cup.setup.rounds:
        raise Refusal("stale", "the cup has so many rounds already")
    if rounds < fewest or fewest == most:
        raise Refusal("already_started", "a round or a play-off has begun that this would undo")
    if rounds > most:
        raise Advice("too_many_rounds", most, "swiss", most).refusal()
    draft.note(Note("rounds_set", cup.id, signature, rounds))
    draft.emit(e.RoundsSet(cup.id, rounds))


def sit_out(draft: Draft, command: c.SitOut, signature: Signature) -> None:
    cup, entry, round_ = _swiss(draft, command.cup), command.entry, command.round
    if entry not in cup.entrants or entry in cup.left or not 0 < round_ <= (cup.setup.rounds or 0):
        raise Refusal("not_found", "that entry is not in this cup, or it has no such round")
    if round_ <= rounds_begun(cup):
        raise Refusal("already_started", "that round has begun")
    if ((entry, round_) in cup.sitting_out) == command.out:
        raise Refusal("stale", "that is so already")
    if command.out and len(players_of(cup, round_)) <= 2:
        raise Refusal("too_few_players", "a round needs two players")
    kind: NoteKind = "sit_out" if command.out else "back_in"
    draft.note(Note(kind, cup.id, signature, round_, entries=(entry,)))
    draft.emit(e.SatOut(cup.id, entry, round_, command.out))


def pair_round(draft: Draft, command: c.PairRound, signature: Signature) -> None:
    """Pairs the waiting round again, or tries again where no pairing was found."""
    cup, round_ = _swiss(draft, command.cup), command.round
    if round_ != (cup.last_round + 1 if cup.no_pairing else waiting_round(cup)):
        raise Refusal("stale", "that round is not waiting")
    if round_ == 1:
        raise Refusal("not_offered_here", "round 1 is a lot; redraw it instead")
    draft.emit(e.RoundDropped(cup.id, round_, command.rematches))
    kind: NoteKind = "rematch_allowed" if command.rematches else "paired_again"
    draft.note(Note(kind, cup.id, signature, round_))


def _swiss(draft: Draft, cup_id: CupId) -> Cup:
    cup = draft.settled_cup(cup_id)
    if cup.setup.format != "swiss":
        raise Refusal("not_offered_here", "only a Swiss cup has that")
    return cup
