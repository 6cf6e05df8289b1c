"""The state that follows each event."""

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from engine.tournament import bracket
from engine.tournament import events as e
from engine.tournament.state import Cup, Entry, GameRecord, Judge, Match, Tournament


def apply(tournament: Tournament | None, event: e.Event) -> Tournament:
    if isinstance(event, e.Created):
        return _created(event)
    assert tournament is not None
    judges = tournament.judges
    match event:
        case e.ListingSet(listed):
            return replace(tournament, listed=listed)
        case e.CupAdded():
            return replace(tournament, cups=(*tournament.cups, _cup(len(tournament.cups), event)))
        case e.JudgeInvited(game, name, code):
            return replace(tournament, judges=judges.insert(game, Judge(name, code)))
        case e.JudgeArrived(game, person):
            arrived = replace(judges[game], person=person)
            return replace(tournament, judges=judges.insert(game, arrived))
        case e.JudgeDismissed(game):
            return replace(tournament, judges=judges.discard(game))
        case e.Registered():
            return _registered(tournament, event)
        case e.Noted(note):
            return replace(tournament, notes=tournament.notes.insert(len(tournament.notes), note))
    return _in_cup(tournament, event)


def _created(event: e.Created) -> Tournament:
    return Tournament(
        id=event.id,
        name=event.name,
        listed=event.listed,
        cups=(),
        entries=HashTrieMap(),
        entry_of=HashTrieMap(),
        names=HashTrieSet(),
        busy=HashTrieMap(),
        judges=HashTrieMap(),
        notes=HashTrieMap(),
    )


def _cup(cup_id: int, event: e.CupAdded) -> Cup:
    return Cup(
        id=cup_id,
        setup=event.setup,
        seed=event.seed,
        waits_for_judge=event.setup.judged,
        entrants=HashTrieSet(),
        left=HashTrieMap(),
        places=HashTrieMap(),
        matches=HashTrieMap(),
        due=HashTrieSet(),
        frozen=HashTrieSet(),
    )


def _registered(tournament: Tournament, event: e.Registered) -> Tournament:
    names = tournament.names
    if old := tournament.entries.get(event.entry):
        names = names.discard(old.name.casefold())
    return replace(
        tournament,
        entries=tournament.entries.insert(event.entry, Entry(event.person, event.name)),
        entry_of=tournament.entry_of.insert(event.person, event.entry),
        names=names.insert(event.name.casefold()),
    )


def _in_cup(tournament: Tournament, event: e.OfCup) -> Tournament:
    cups, busy = list(tournament.cups), tournament.busy
    cup = cups[event.cup] = _changed_cup(cups[event.cup], event)
    if isinstance(event, e.MatchEvent):
        match = cup.matches[event.match]
        for entry in cup.players(match):
            if match.live:
                busy = busy.insert(entry, (cup.id, match.id))
            elif busy.get(entry) == (cup.id, match.id):
                busy = busy.discard(entry)
    return replace(tournament, cups=tuple(cups), busy=busy)


def _changed_cup(cup: Cup, event: e.OfCup) -> Cup:
    match event:
        case e.Entered(_, entry):
            return replace(cup, entrants=cup.entrants.insert(entry))
        case e.Left(_, entry, reason):
            if cup.status == "entries":
                return replace(cup, entrants=cup.entrants.discard(entry))
            return replace(cup, left=cup.left.insert(entry, reason))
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
    match = _changed_match(cup.matches[event.match], event)
    cup = bracket.put_match(cup, match)
    if isinstance(event, e.Called):
        return replace(cup, open_round=max(cup.open_round, match.round))
    if match.status == "finished" and match.feeds is not None:
        return bracket.refresh_due(cup, cup.places[match.feeds].matches)
    return cup


def _changed_match(match: Match, event: e.OfMatch) -> Match:
    match event:
        case e.Called():
            return replace(match, status="called", attempt=match.attempt + 1)
        case e.CallCancelled():
            return replace(match, status="pending", missing=())
        case e.MissingSet():
            return replace(match, missing=event.entries)
        case e.GameStarted():
            return replace(match, status="playing", first=event.first, missing=())
        case e.GameEnded():
            assert match.first is not None
            game = GameRecord(match.attempt, match.first, event.winner, event.reason)
            games = (*match.games, game)
            return replace(match, status="pending", first=None, missing=(), games=games)
        case e.Decided():
            return replace(match, status="finished", winner=event.winner, how=event.how, missing=())
