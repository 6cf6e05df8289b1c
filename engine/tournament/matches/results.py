"""How a match is decided: by its games, by replays of ties, or by a ruling."""

from engine.games import game_of, require_online
from engine.public_record import Note, NoteKind, Signature
from engine.refusal import Refusal
from engine.room.commands import Attention, Cancellation, GameEnd, GameStart, Report
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import How, Match

TIES_BEFORE_DECIDER = 2


def hear(draft: Draft, report: Report) -> None:
    if isinstance(report.news, Note):
        draft.note(report.news)
        return
    cup = report.origin.cup
    match = draft.cup(cup).matches.get(report.origin.match)
    if match is None or match.attempt != report.origin.attempt or not match.live:
        return  # a room that a reseed or a ruling has left behind
    match report.news:
        case GameStart(first):
            draft.emit(e.GameStarted(cup, match.id, first))
        case Cancellation():
            draft.emit(e.CallCancelled(cup, match.id))
        case Attention() if report.news != match.attention:
            draft.emit(e.AttentionSet(cup, match.id, report.news))
        case GameEnd(winner, "no_show"):
            _walk_over(draft, cup, match, winner, draft.by_server)
        case GameEnd(winner, reason):
            end_game(draft, cup, match.id, winner, reason)


def end_game(draft: Draft, cup: int, match: int, winner: int | None, reason: str) -> None:
    draft.emit(e.GameEnded(cup, match, winner, reason, draft.context.now))
    if winner is not None:
        draft.emit(e.Decided(cup, match, winner, "played"))
    elif len(draft.match(cup, match).games) >= TIES_BEFORE_DECIDER:
        _break_tie(draft, cup, draft.match(cup, match))


def _break_tie(draft: Draft, cup_id: int, match: Match) -> None:
    """A match that this leaves undecided is pending again, and is called for its deciding game."""
    cup, last = draft.cup(cup_id), match.games[-1]
    favoured = game_of(cup.setup.rules).favoured(cup.setup.rules) if last.online else None
    if favoured is None:
        lot = draft.lot(cup_id, cup.players(match))
        draft.note(Note("match_lot", cup_id, draft.by_server, match=match.id, lot=lot))
        draft.emit(e.Decided(cup_id, match.id, lot.order[0], "lot"))
    elif len(match.games) > TIES_BEFORE_DECIDER:
        seats = sorted(cup.players(match), key=lambda entry: entry != last.first)
        draft.emit(e.Decided(cup_id, match.id, seats[favoured], "tie_break"))


def rule(
    draft: Draft, command: c.Walkover | c.Award | c.OrderReplay | c.SetVenue, signature: Signature
) -> None:
    cup, match = draft.cup(command.cup), draft.match(command.cup, command.match)
    if match.status == "finished":
        raise Refusal("already_decided", "the match has a result")
    match command:
        case c.OrderReplay():
            if not match.live or match.attempt != command.attempt:
                raise Refusal("stale", "that game is not being played now")
            draft.recall(cup.id, match)
            draft.note(Note("replay", cup.id, signature, match=match.id))
        case c.SetVenue():
            if command.venue == "online":
                require_online(cup.setup.rules, draft.context)
            if match.status == "playing":
                raise Refusal("already_started", "order a replay first")
            draft.emit(e.VenueSet(cup.id, match.id, command.venue))
            if match.live:
                draft.recall(cup.id, match)
            draft.note(Note("venue", cup.id, signature, match=match.id, text=command.venue))
        case c.Walkover(seen=c.Seen(players, started)) | c.Award(seen=c.Seen(players, started)) if (
            list(players) != cup.players(match) or started != (match.status == "playing")
        ):
            raise Refusal("stale", "the match has changed since it was shown")
        case _ if len(cup.players(match)) < 2 or command.winner not in (*cup.players(match), None):
            raise Refusal("not_found", "the winner must be one of two known players")
        case c.Award():
            draft.note(Note("award", cup.id, signature, match=match.id, entries=(command.winner,)))
            award(draft, cup.id, match, command.winner, "ruling")
        case c.Walkover():
            _walk_over(draft, cup.id, match, command.winner, signature)


def withdraw(draft: Draft, command: c.Withdraw, signature: Signature) -> None:
    cup, entry = draft.cup(command.cup), command.entry
    gone = cup.disqualified if command.disqualify else cup.left
    if entry not in cup.entrants or entry in gone:
        raise Refusal("not_found", "that entry is not in this cup")
    if cup.status == "finished":
        if not command.disqualify:
            raise Refusal("already_decided", "the cup has ended")
        # The others keep their order, and move up.
        draft.emit(e.CupEnded(cup.id, tuple(each for each in cup.podium if each != entry)))
    if cup.status != "entries":
        kind: NoteKind = "disqualification" if command.disqualify else "withdrawal"
        draft.note(Note(kind, cup.id, signature, entries=(entry,)))
    _remove(draft, e.Left(cup.id, entry, command.disqualify))


def _walk_over(
    draft: Draft, cup: int, match: Match, winner: int | None, signature: Signature
) -> None:
    winners = () if winner is None else (winner,)
    draft.note(Note("walkover", cup, signature, match=match.id, entries=winners))
    award(draft, cup, match, winner)
    if winner is None:
        for entry in draft.cup(cup).players(match):
            _remove(draft, e.Left(cup, entry))


def _remove(draft: Draft, left: e.Left) -> None:
    """Take an entry out of a cup; whoever it is called against walks over."""
    draft.emit(left)
    called = draft.tournament.busy.get(left.entry)
    if called and called[0] == left.cup:
        match = draft.match(*called)
        players = draft.cup(left.cup).players(match)
        award(draft, left.cup, match, next(each for each in players if each != left.entry))


def award(draft: Draft, cup: int, match: Match, winner: int | None, how: How = "walkover") -> None:
    table = match.table
    unbegun = how == "walkover" and table is not None and not (table.turn or table.claims)
    if match.status == "playing" and not unbegun:
        draft.emit(e.GameEnded(cup, match.id, winner, "ruling", draft.context.now))
    draft.emit(e.Decided(cup, match.id, winner, how, closes_room=match.in_room))
