"""Running a recorded cup again.

A few steps are facts, such as a call or a game's result. All others follow from a fact, a lot
or a ruling: the engine is given that cause, and the log must go on with what it makes of it.
"""

from typing import TypeVar
from unicodedata import is_normalized

from msgspec.structs import replace

from engine.chance import Chance
from engine.games import GAMES
from engine.ids import EntryId, MatchId
from engine.public_record import UNSIGNED, Lot, Note, Signature
from engine.refusal import Refusal
from engine.stream import SERVER, Context
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.apply import apply
from engine.tournament.draft import Draft
from engine.tournament.formats.knockout import final
from engine.tournament.formats.league import podium
from engine.tournament.matches import results, seating
from engine.tournament.rulings import (
    corrections,
    draw,
    late_entry,
    on_match,
    reseed,
    withdrawals,
)
from engine.tournament.state import MOST_TABLES, AtDevice, Cup, Match, Table, Tournament
from server.files.records import tournament as r
from server.verify import league
from server.verify.findings import (
    Altered,
    Tally,
    blamed,
    require,
    require_committed,
    require_same,
    shown,
)
from server.verify.rooms import GameChecks
from server.verify.undoing import History, event_of

Id = TypeVar("Id", bound=int)

UNUSED_SEED = "00" * 32
_WITHOUT_EFFECT = {
    *("draw_missed", "dispute", "replay", "venue", "break", "break_over"),
    *("round_started", "result", "time_out", "play_on", "undo", "reinstatement"),
    "format_changed",
}
_UNDOINGS = ("undo", "reinstatement")
_IN_A_ROOM = {"pause", "resume", "add_time", "take_back"}


class CupCheck:
    def __init__(
        self, record: r.CupRecord, start: Tournament, rooms: GameChecks, tally: Tally
    ) -> None:
        self._record = record
        self._tournament = start
        self._rooms = rooms
        self._tally = tally
        self._at = 0
        game = start.cups[record.id].game
        self._title = f"cup {record.id} ({game.name if game in GAMES else repr(game.title.en)})"
        self._seeds: set[str] = set()
        self._history = History()
        self._undoes = False
        """Whether the steps since the last line of the record may be those of an undoing."""
        self.matches_added: list[e.MatchesAdded] = []
        """As the cup's format made them in this run."""

    @property
    def _cup(self) -> Cup:
        return self._tournament.cups[self._record.id]

    def _where(self, at: int | None = None) -> str:
        at = self._at if at is None else at
        if at >= len(self._record.log):
            return f"{self._title}, at the end of its log"
        step = self._record.log[at]
        about = step.note if isinstance(step, r.Noted) else step
        name = about.kind if isinstance(about, Note) else step.__struct_config__.tag
        match = getattr(about, "match", None)
        return f"{self._title}, step {at + 1} ({name}{'' if match is None else f', match {match}'})"

    def run(self) -> None:
        while self._at < len(self._record.log):
            context = Context("", SERVER, 0, 0, lambda: UNUSED_SEED, ())
            draft = Draft(self._tournament, context)
            with blamed(self._where):
                self._carry_out(draft, self._record.log[self._at])
                self._follow(draft.events)

    def end(self) -> None:
        record, cup = self._record, self._cup
        source = "the lots, games and rulings give"
        require_same(self._title, "matches", record.matches, r.match_records(cup), source)
        require_same(self._title, "podium", record.podium, cup.podium, source)
        if record.standings is not None or record.format != "knockout":
            require_same(
                self._title, "standings", record.standings, r.standing_records(cup), source
            )
        self._tally.matches += sum(match.how is not None for match in record.matches)
        self._tally.podiums += cup.status == "finished"

    def _follow(self, events: list[e.Event]) -> None:
        start = self._at
        for event in events:
            if self._is_line_that_older_logs_lack(event):
                continue
            for expected in r.steps_of(self._tournament, self._cup, event):
                self._expect(expected)
            if isinstance(event, e.MatchesAdded):
                self.matches_added.append(event)
            self._tournament = apply(self._tournament, event)
            self._history.add(self._cup, event, self._where(self._at - 1), self._undoes)
        require(self._at > start, self._where(), "nothing before it leads to this")

    def _expect(self, expected: r.Step) -> None:
        where = self._where()
        require(self._at < len(self._record.log), where, f"{shown(expected)} is missing")
        found = self._record.log[self._at]
        if isinstance(found, r.Noted) and isinstance(expected, r.Noted):
            # The wall clock cannot be checked.
            signature = replace(expected.note.signature, wall=found.note.signature.wall)
            expected = r.Noted(replace(expected.note, signature=signature))
        require_same(where, "", found, expected, "the lots, games and rulings give")
        self._at += 1

    def _next_note(self, draft: Draft, *kinds: str) -> Note:
        """The line of the public record that accounts for this step. Its lot's seed is loaded."""
        log = self._record.log
        at = next((n for n in range(self._at, len(log)) if isinstance(log[n], r.Noted)), self._at)
        step = log[at]
        if not isinstance(step, r.Noted) or step.note.kind not in kinds:
            raise Altered(self._where(), f"the record has no {' or '.join(kinds)} for this")
        if lot := step.note.lot:
            self._check_lot(self._where(at), lot)
            draft.emit(e.SeedRenewed(self._cup.id, lot.seed))
        return step.note

    def _check_lot(self, where: str, lot: Lot) -> None:
        require_committed(where, lot.seed, lot.commitment)
        require(lot.seed not in self._seeds, where, "its seed was revealed by an earlier lot")
        require(len(lot.among) <= 2 * c.MOST_ENTRIES, where, "the lot is among too many")
        order = tuple(Chance(lot.seed, lot.phrase).shuffled(lot.among))
        split = "" if is_normalized("NFC", lot.phrase) else " (did an editor split its accents?)"
        require_same(where, "lot.order", lot.order, order, f"the seed and the phrase{split} give")
        self._seeds.add(lot.seed)
        self._tally.lots += 1

    def _match(self, match: MatchId, *statuses: str) -> Match:
        found = self._cup.matches.get(match)
        if found is None or found.status not in statuses:
            state = found.status if found else "not in the bracket"
            raise Altered(self._where(), f"the match is {state}, not {' or '.join(statuses)}")
        return found

    def _playable(self, match: MatchId) -> Match:
        found = self._match(match, "pending")
        require(match in self._cup.playable, self._where(), "the match's players are not known yet")
        return found

    def _carry_out(self, draft: Draft, step: r.Step) -> None:
        cup = self._cup
        if isinstance(step, r.Noted):
            self._undoes = step.note.kind in _UNDOINGS
        elif not isinstance(step, r.RoundsSet | r.SatOut):
            self._undoes = False
        match step:
            case r.Noted(note):
                self._ruling(draft, note)
            case r.Drawn():
                self._draw(draft)
            case r.ReseedAsked(_, (a, b), True):
                reseed.ask(draft, c.Swap(cup.id, (a, b)), UNSIGNED)
            case r.ReseedAsked(round_):
                reseed.ask(draft, c.Redraw(cup.id, round_), UNSIGNED)
            case r.Reseeded() if cup.reseed:
                note = self._next_note(draft, "redraw", "swap", "reseed_dropped")
                asked = replace(cup.reseed, phrase=_phrase(note), signature=note.signature)
                draft.tournament = apply(draft.tournament, e.ReseedAsked(cup.id, asked))
                reseed.finish(draft, cup.id)
            case r.RoundsSet(rounds) if cup.status == "entries":
                draft.tournament = apply(draft.tournament, e.RoundsSet(cup.id, rounds))
                self._draw(draft)
            case r.RoundDropped():
                note = self._next_note(draft, "round_dropped", "paired_again", "rematch_allowed")
                league.rule(draft, cup, note, self._where())
            case r.RoundPaired() | r.PairingStopped() | r.RoundsSet() | r.SatOut():
                league.follow(draft, cup, step, self._where(), self._undoes)
            case r.EnteredLate(entry) | r.JoinedLate(entry):
                signature = self._next_note(draft, "late_entry").signature
                late_entry.admit(draft, c.LateEntry(cup.id, entry), signature)
            case r.Voided() | r.Reopened() | r.Rewound():
                note = self._next_note(
                    draft, "correction", "replay", "disqualification", *_UNDOINGS
                )
                if note.kind in _UNDOINGS:
                    self._undoing(draft)
                else:
                    self._ruling(draft, note, reopens=True)
            case r.CupEnded() if cup.status == "finished":
                self._ruling(draft, self._next_note(draft, "disqualification"))
            case r.CupEnded() if cup.setup.format != "knockout":
                podium.end(draft, cup, league.equals(cup, self._where()), UNSIGNED, "")
            case r.CupEnded():
                require(final.is_played_out(cup), self._where(), "the final is not over")
                self._end(draft, UNSIGNED, "")
            case _:
                self._in_match(draft, step)

    def _in_match(self, draft: Draft, step: r.Step) -> None:
        cup, where = self._cup, self._where()
        match step:
            case r.Called(number, _, room, by_lot, device):
                match = self._playable(number)
                require(len(cup.staying(match)) == 2, where, "the match lacks a player")
                drawn = seating.first_by_lot(cup, match)
                table = None if room else Table(number, drawn, False, None, by_lot=by_lot)
                at_device = AtDevice(device) if room and device else None
                draft.emit(e.Called(cup.id, number, table, 0, device=at_device))
                self._rooms.check_call(draft.tournament, cup.id, number)
            case r.CallCancelled(number):
                match = self._match(number, "called", "playing")
                if match.status == "called":
                    draft.cancel_call(cup.id, match)
                    return
                signature = self._next_note(draft, "replay").signature
                on_match.rule(draft, c.OrderReplay(cup.id, number, match.attempt), signature)
            case r.GameStarted(number, first):
                match = self._match(number, "called")
                require(first in cup.players(match), where, "the first mover is not in the match")
                self._rooms.check_start(where, self._tournament, cup, match, first)
                draft.emit(e.GameStarted(cup.id, number, first))
            case r.TableBegun(number) if table := self._match(number, "playing").table:
                draft.emit(e.TableChanged(cup.id, number, replace(table, turn=1), 0))
            case r.GameEnded(number, winner, reason):
                match = self._match(number, "playing")
                self._rooms.check_end(where, self._tournament, cup, match, step)
                if self._has_line(self._at + 1, "match_lot"):
                    self._next_note(draft, "match_lot")
                results.end_game(draft, cup.id, number, winner, reason)
            case r.Decided(number):
                match = self._playable(number)
                require(
                    len(cup.staying(match)) < 2, where, "no game and no ruling decided the match"
                )
                results.award_unopposed(draft, cup.id, match)

    def _undoing(self, draft: Draft) -> None:
        """Its steps, up to its line of the record, are taken as facts and held to the history."""
        at, self._undoes = self._at, True
        while not isinstance(step := self._record.log[at], r.Noted):
            cup, where = draft.cup(self._cup.id), self._where(at)
            if isinstance(step, r.CupEnded):
                self._history.require_podium(cup, step, where)
            draft.emit(event_of(cup, step, where))
            at += 1
        self._history.require_sound(draft.cup(self._cup.id), self._where(at))

    def _end(self, draft: Draft, signature: Signature, phrase: str) -> None:
        cup = self._cup
        final.end(draft, cup, signature, phrase)
        # Release 0.1 also gave the last rank to a finalist who never came.
        ranked = draft.cup(cup.id).podium
        older = (
            *ranked,
            *(n for n in final.absentees(cup) if n not in ranked and n not in cup.left),
        )
        if r.CupEnded(older) in self._record.log[self._at : self._at + 2]:
            draft.events[-1] = e.CupEnded(cup.id, older)

    def _has_line(self, at: int, kind: str) -> bool:
        steps = self._record.log[at : at + 1]
        return any(isinstance(step, r.Noted) and step.note.kind == kind for step in steps)

    def _is_line_that_older_logs_lack(self, event: e.Event) -> bool:
        """They do not say that a Swiss round 1 was paired again."""
        if not isinstance(event, e.Noted) or event.note.round != 1:
            return False
        return event.note.kind == "paired_again" and not self._has_line(self._at, "paired_again")

    def _draw(self, draft: Draft) -> None:
        note = self._next_note(draft, "draw")
        for entry in map(EntryId, note.lot.among if note.lot else ()):
            draft.entry(entry)
            draft.emit(e.Entered(self._cup.id, entry))
        draw.draw(draft, self._cup.id, _phrase(note), note.signature)

    def _ruling(self, draft: Draft, note: Note, reopens: bool = False) -> None:
        cup, where, signature = self._cup, self._where(), note.signature
        match note.kind:
            case "correction" | "replay" if reopens:
                tie = note.kind == "correction" and not note.entries
                correct = c.Correct(cup.id, _given(note.match), _named(note), note.voided, tie)
                corrections.correct(draft, correct, signature)
            case "rounds_set" | "sit_out" | "back_in" | "play_off" | "podium_lot":
                league.rule(draft, cup, self._next_note(draft, note.kind), where)
            case "award":
                award = c.Award(cup.id, _given(note.match), _named(note))
                on_match.rule(draft, award, signature)
            case "walkover":
                walkover = c.Walkover(cup.id, _given(note.match), _named(note))
                if signature.role == "server":
                    match = self._match(walkover.match, "called")
                    ended = r.GameEnded(match.id, walkover.winner, "no_show")
                    self._rooms.check_end(where, self._tournament, cup, match, ended)
                on_match.rule(draft, walkover, signature)
            case "withdrawal" | "disqualification":
                barred = note.kind == "disqualification"
                withdrawals.withdraw(
                    draft, c.Withdraw(cup.id, _given(_named(note)), barred), signature
                )
            case "final_replay":
                require(cup.setup.format == "knockout", where, "only a knockout has a final")
                tied = final.is_played_out(cup) and final.is_three_way_tie(cup)
                require(tied, where, "the final had not ended level")
                final.play_again(draft, cup, signature)
            case "final_lot":
                require(cup.setup.format == "knockout", where, "only a knockout has a final")
                require(final.is_played_out(cup), where, "the final is not over")
                self._end(draft, signature, _phrase(self._next_note(draft, "final_lot")))
            case "moved":
                match = self._match(_given(note.match), "called", "playing")
                is_table = note.text.isdecimal() and len(note.text) <= len(str(MOST_TABLES))
                require(match.in_room and is_table, where, "no game was moved to such a table")
                self._rooms.note_move(self._tournament.latest_room(cup.id, match.id))
                draft.emit(e.MovedToDevice(cup.id, match.id, AtDevice(int(note.text))))
                draft.note(replace(note, cup=cup.id, lot=None))
            case kind if kind in _WITHOUT_EFFECT | _IN_A_ROOM:
                if kind == "round_started":
                    draft.emit(e.RoundStarted(cup.id, _given(note.round)))
                self._rooms.note_ruling(note)
                draft.note(replace(note, cup=cup.id, lot=None))


def _phrase(note: Note) -> str:
    return note.lot.phrase if note.lot else ""


def _named(note: Note) -> EntryId | None:
    return next(iter(note.entries), None)


def _given(value: Id | None) -> Id:
    if value is None:
        raise Refusal("malformed", "the ruling does not say whom or what it is about")
    return value
