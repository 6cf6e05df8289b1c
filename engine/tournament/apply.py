"""The state that follows each event."""

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from engine.room.commands import Attention
from engine.tournament import events as e
from engine.tournament.formats.knockout import bracket
from engine.tournament.state import Cup, GameRecord, Judge, Match, Tournament
from engine.tournament.waiting import WaitingList


def apply(tournament: Tournament | None, event: e.Event) -> Tournament:
    if isinstance(event, e.Created):
        return _created(event)
    assert tournament is not None
    judges = tournament.judges
    match event:
        case e.Configured(settings):
            return replace(tournament, settings=settings, revision=tournament.revision + 1)
        case e.Announced(text):
            return replace(tournament, announcement=text)
        case e.Deleted():
            return replace(tournament, deleted=True)
        case e.RefereeArrived(person):
            return replace(tournament, referees=tournament.referees.insert(person))
        case e.RefereesReset(code):
            revision = tournament.revision + 1
            return replace(tournament, referee_code=code, referees=HashTrieSet(), revision=revision)
        case e.CupAdded():
            return replace(tournament, cups=(*tournament.cups, _cup(len(tournament.cups), event)))
        case e.CupRemoved(cup):
            return _without_cup(tournament, cup)
        case e.JudgeInvited(game, name, code):
            return replace(tournament, judges=judges.insert(game, Judge(name, code)))
        case e.JudgeArrived(game, person):
            arrived = replace(judges[game], person=person)
            return replace(tournament, judges=judges.insert(game, arrived))
        case e.JudgeDismissed(game):
            return replace(tournament, judges=judges.discard(game))
        case e.Registered():
            return _registered(tournament, event)
        case e.Noted():
            return _noted(tournament, event)
    return _in_cup(tournament, event)


def _created(event: e.Created) -> Tournament:
    return Tournament(
        id=event.id,
        settings=event.settings,
        created=event.wall,
        referee_code=event.referee_code,
        referees=HashTrieSet(),
        cups=(),
        entries=HashTrieMap(),
        entry_of=HashTrieMap(),
        names=HashTrieMap(),
        busy=HashTrieMap(),
        judges=HashTrieMap(),
        cards=HashTrieMap(),
        table_bound=HashTrieSet(),
        tables_in_use=HashTrieMap(),
        rooms=HashTrieMap(),
        notes=HashTrieMap(),
        private_notes=HashTrieMap(),
    )


def _cup(cup_id: int, event: e.CupAdded) -> Cup:
    return Cup(
        id=cup_id,
        setup=event.setup,
        seed=event.seed,
        waits_for_judge=event.setup.judged,
        entrants=HashTrieSet(),
        left=HashTrieSet(),
        disqualified=HashTrieSet(),
        places=HashTrieMap(),
        matches=HashTrieMap(),
        due=HashTrieSet(),
        waiting=WaitingList(),
        paired=HashTrieMap(),
        frozen=HashTrieSet(),
    )


def _registered(tournament: Tournament, event: e.Registered) -> Tournament:
    names, cards, entry_of = tournament.names, tournament.cards, tournament.entry_of
    if old := tournament.entries.get(event.entry):
        names = names.discard(old.name.casefold()).discard(old.short.casefold())
        cards, entry_of = cards.discard(old.card), entry_of.discard(old.person)
    new = event.record
    if not new.removed:
        names = names.insert(new.name.casefold(), event.entry).insert(
            new.short.casefold(), event.entry
        )
        cards = cards.insert(new.card, event.entry)
    bound = tournament.table_bound
    return replace(
        tournament,
        table_bound=bound.insert(event.entry) if new.marks.table else bound.discard(event.entry),
        entries=tournament.entries.insert(event.entry, new),
        entry_of=entry_of.insert(new.person, event.entry) if new.person else entry_of,
        names=names,
        cards=cards,
        revision=tournament.revision + 1,
    )


def _without_cup(tournament: Tournament, cup: int) -> Tournament:
    cups = list(tournament.cups)
    cups[cup] = replace(cups[cup], status="removed", entrants=HashTrieSet(), on_break=False)
    return replace(tournament, cups=tuple(cups), revision=tournament.revision + 1)


def _noted(tournament: Tournament, event: e.Noted) -> Tournament:
    number, signature = len(tournament.notes), event.note.signature
    public = replace(event.note, signature=replace(signature, note=""))
    private, cups = tournament.private_notes, list(tournament.cups)
    if public.kind == "draw" and public.cup is not None:
        cups[public.cup] = replace(cups[public.cup], draw=public.lot)
    return replace(
        tournament,
        cups=tuple(cups),
        notes=tournament.notes.insert(number, public),
        private_notes=private.insert(number, signature.note) if signature.note else private,
        revision=tournament.revision + 1,
    )


def _in_cup(tournament: Tournament, event: e.OfCup) -> Tournament:
    cups, before = list(tournament.cups), tournament.cups[event.cup]
    cup = cups[event.cup] = _changed_cup(before, event)
    counts = isinstance(event, e.Entered | e.Left | e.CupConfigured | e.Decided)
    tournament = replace(tournament, cups=tuple(cups), revision=tournament.revision + counts)
    if not isinstance(event, e.MatchEvent):
        return tournament
    was, match = before.matches[event.match], cup.matches[event.match]
    return tournament if was.live == match.live else _index(tournament, cup, was, match)


def _index(tournament: Tournament, cup: Cup, was: Match, match: Match) -> Tournament:
    """A match has just been called, or has just let its players and its table go."""
    busy, tables, rooms = tournament.busy, tournament.tables_in_use, tournament.rooms
    players, where = tuple(cup.players(match)), (cup.id, match.id)
    for entry in players:
        busy = busy.insert(entry, where) if match.live else busy.discard(entry)
    if was.table:
        tables = tables.discard((cup.game, was.table.number))
    if match.table:
        tables = tables.insert((cup.game, match.table.number), where)
    if match.in_room:
        rooms = rooms.insert(tournament.room(*where, match.attempt), (cup.id, players))
    return replace(tournament, busy=busy, tables_in_use=tables, rooms=rooms)


def _changed_cup(cup: Cup, event: e.OfCup) -> Cup:
    match event:
        case e.Entered(_, entry):
            return replace(cup, entrants=cup.entrants.insert(entry))
        case e.Left(_, entry, disqualified):
            if cup.status == "entries":
                return replace(cup, entrants=cup.entrants.discard(entry))
            barred = cup.disqualified.insert(entry) if disqualified else cup.disqualified
            return replace(cup, left=cup.left.insert(entry), disqualified=barred)
        case e.Reinstated(_, entry):
            return replace(
                cup, left=cup.left.discard(entry), disqualified=cup.disqualified.discard(entry)
            )
        case e.CupConfigured(_, setup):
            waits = cup.waits_for_judge if setup.judged == cup.setup.judged else setup.judged
            return replace(cup, setup=setup, waits_for_judge=waits)
        case e.BreakSet(_, on_break):
            return replace(cup, on_break=on_break)
        case e.EnteredLate(_, entry, place):
            return bracket.admit(replace(cup, entrants=cup.entrants.insert(entry)), entry, place)
        case e.Reopened(_, last_round):
            return bracket.reopen(cup, last_round)
        case e.SeedRenewed(_, seed):
            return replace(cup, seed=seed)
        case e.Drawn(_, layout):
            return bracket.build(cup, layout)
        case e.RoundStarted(_, round_):
            return replace(cup, open_round=round_)
        case e.PaceSet(_, waits):
            return replace(cup, waits_for_judge=waits)
        case e.ReseedAsked(_, reseed):
            frozen = HashTrieSet(bracket.matches_of(cup, reseed.places))
            return replace(cup, reseed=reseed, frozen=frozen)
        case e.Reseeded(_, moves):
            return replace(bracket.move_places(cup, moves), reseed=None, frozen=HashTrieSet())
        case e.FinalTied():
            return replace(cup, status="tied")
        case e.FinalReplayed():
            round_ = cup.last_round + 1
            return bracket.add_final(
                replace(cup, replays=cup.replays + 1, open_round=round_), round_
            )
        case e.CupEnded(_, podium):
            return replace(cup, status="finished", podium=podium)
    return _with_match(cup, event)


def _with_match(cup: Cup, event: e.OfMatch) -> Cup:
    match = _changed_match(cup.matches[event.match], event)
    cup = bracket.put_match(cup, match)
    if isinstance(event, e.Called):
        return replace(cup, open_round=max(cup.open_round, match.round))
    if isinstance(event, e.GameEnded) and event.reason != "ruling":
        time_played = cup.time_played + event.at - match.called_at
        return replace(cup, games_timed=cup.games_timed + 1, time_played=time_played)
    if isinstance(event, e.Decided | e.Voided) and match.feeds is not None:
        return bracket.refresh_due(cup, cup.places[match.feeds].matches)
    return cup


def _changed_match(match: Match, event: e.OfMatch) -> Match:
    released = replace(match, status="pending", first=None, table=None, attention=Attention())
    match event:
        case e.Called(_, _, table, at):
            return replace(
                match, status="called", attempt=match.attempt + 1, table=table, called_at=at
            )
        case e.CallCancelled():
            return released
        case e.Voided():
            return replace(released, games=(), winner=None, how=None)
        case e.VenueSet():
            return replace(match, venue=event.venue)
        case e.TableChanged():
            return replace(match, table=event.table, since=event.at)
        case e.AttentionSet():
            return replace(match, attention=event.attention)
        case e.GameStarted():
            return replace(match, status="playing", first=event.first, attention=Attention())
        case e.GameEnded():
            assert match.first is not None
            game = GameRecord(match.attempt, match.in_room, match.first, event.winner, event.reason)
            return replace(released, games=(*match.games, game))
        case e.Decided():
            return replace(released, status="finished", winner=event.winner, how=event.how)
