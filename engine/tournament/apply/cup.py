"""Applies an event to one cup, or to one of its matches."""

from __future__ import annotations

from msgspec.structs import replace
from rpds import HashTrieSet

from engine.ids import EntryId
from engine.room.commands import Attention
from engine.tournament import events as e
from engine.tournament.apply import legacy, structure
from engine.tournament.state import Cup, GameResult, Match

_MAY_ALLOW_A_PAIRING = e.Left | e.Reinstated | e.Rewound | e.Voided | e.SwissEvent


def apply_to_cup(cup: Cup, event: e.OfCup) -> Cup:
    if cup.no_pairing and isinstance(event, _MAY_ALLOW_A_PAIRING):
        cup = replace(cup, no_pairing=None)
    if isinstance(event, e.SwissEvent):
        return _in_swiss(cup, event)
    match event:
        case e.Entered(_, entry):
            return replace(cup, entrants=cup.entrants.insert(entry))
        case e.Left(_, entry, disqualified):
            if cup.status == "entries":
                absent = cup.absent.insert(entry) if event.absent else cup.absent
                return replace(cup, entrants=cup.entrants.discard(entry), absent=absent)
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
        case e.SeedRenewed(_, seed):
            return replace(cup, seed=seed)
        case e.Drawn() | e.EnteredLate() | e.FinalReplayed():
            return _with_matches(cup, event if event.matches else legacy.with_matches(cup, event))
        case e.Reopened(_, last_round):
            kept = structure.drop_rounds_after(cup, last_round, len(cup.places))
            return replace(kept, status="running", podium=())
        case e.LotsKept(_, orders):
            return replace(cup, podium_lots=orders)
        case e.Rewound():
            return _rewound(cup, event)
        case e.RoundStarted(_, round_):
            return replace(cup, open_round=round_)
        case e.PaceSet(_, waits):
            return replace(cup, waits_for_judge=waits)
        case e.ReseedAsked(_, reseed):
            return replace(cup, reseed=reseed, frozen=HashTrieSet(cup.matches_of(reseed.places)))
        case e.Reseeded(_, moves):
            moved = [(target, cup.places[origin].source) for origin, target in moves]
            return replace(structure.set_sources(cup, moved), reseed=None, frozen=HashTrieSet())
        case e.FinalTied():
            return replace(cup, status="tied")
        case e.CupEnded(_, podium):
            return replace(cup, status="finished", podium=podium)
    return _in_match(cup, event)


def _in_swiss(cup: Cup, event: e.SwissEvent) -> Cup:
    match event:
        case e.RoundPaired():
            return structure.add_matches(structure.drop_from_round(cup, event.round), event)
        case e.RoundDropped(_, round_, rematches):
            allowed = round_ if rematches else cup.rematches_in
            return replace(structure.drop_from_round(cup, round_), rematches_in=allowed)
        case e.PairingStopped(_, why):
            return replace(cup, no_pairing=why)
        case e.RoundsSet(_, rounds):
            status = "entries" if cup.status == "entries" else "running"
            cup = replace(cup, rounds_left_open=cup.rounds_left_open or cup.setup.rounds is None)
            return replace(cup, setup=replace(cup.setup, rounds=rounds), status=status, podium=())
        case e.JoinedLate(_, entry):
            late = (*(n for n in cup.late if n != entry), entry)
            return replace(cup, entrants=cup.entrants.insert(entry), late=late)
        case e.SatOut(_, entry, round_, out):
            others = cup.sitting_out - {(entry, round_)}
            return replace(cup, sitting_out=others | {(entry, round_)} if out else others)


def _with_matches(cup: Cup, event: e.MatchesAdded) -> Cup:
    if isinstance(event, e.EnteredLate):
        cup = replace(cup, entrants=cup.entrants.insert(event.entry))
        cup = structure.renumber_rounds(cup, 1) if event.renumbers else cup
    elif isinstance(event, e.FinalReplayed):
        cup = replace(cup, open_round=cup.last_round + 1)
    return replace(structure.add_matches(cup, event), status="running")


def _rewound(cup: Cup, event: e.Rewound) -> Cup:
    for member in event.members:
        cup = replace(
            cup,
            entrants=_toggled(cup.entrants, member.entry, member.entered),
            left=_toggled(cup.left, member.entry, member.left),
            disqualified=_toggled(cup.disqualified, member.entry, member.disqualified),
        )
    if (event.places_kept, event.matches_kept) != (len(cup.places), len(cup.matches)):
        # The sources go back first, so that no place is fed by a match that has been dropped.
        cup = structure.set_sources(cup, event.new_sources)
        cup = structure.keep_first(cup, event.places_kept, event.matches_kept)
    if event.rounds_moved:
        cup = structure.renumber_rounds(cup, event.rounds_moved)
    return replace(structure.add_matches(cup, event), open_round=event.open_round)


def _toggled(entries: HashTrieSet[EntryId], entry: EntryId, is_in: bool) -> HashTrieSet[EntryId]:
    return entries.insert(entry) if is_in else entries.discard(entry)


def _forfeited_by(cup: Cup, match: Match) -> tuple[EntryId, ...]:
    """After a knockout's double walkover both players leave, though only with the next events."""
    losers = (entry for entry in cup.players(match) if entry != match.winner)
    both_leave = match.winner is None and match.stage in ("knockout", "final")
    return tuple(n for n in losers if both_leave or n in cup.left)


def _in_match(cup: Cup, event: e.OfMatch) -> Cup:
    match = _apply_to_match(cup.matches[event.match], event)
    if isinstance(event, e.ResultEvent):
        forfeited_by = _forfeited_by(cup, match) if match.how == "walkover" else ()
        match = replace(match, forfeited_by=forfeited_by)
        more = (match.outcome is not None) - (cup.matches[match.id].outcome is not None)
        cup = replace(cup, decided=cup.decided + more)
    cup = replace(cup, matches=cup.matches.insert(match.id, match))
    fed = cup.fed_by(match) if isinstance(event, e.ResultEvent) else ()
    cup = structure.refresh_playable(cup, (match.id, *fed))
    if isinstance(event, e.Called):
        return replace(cup, open_round=max(cup.open_round or 0, match.round))
    if isinstance(event, e.GameEnded) and event.reason != "ruling":
        cup = replace(cup, played_at=event.wall or cup.played_at)
        time_played = cup.time_played + event.at - match.called_at
        return replace(cup, games_timed=cup.games_timed + 1, time_played=time_played)
    return cup


def _apply_to_match(match: Match, event: e.OfMatch) -> Match:
    uncalled = replace(
        match, status="pending", first=None, table=None, device=None, attention=Attention()
    )
    match event:
        case e.Called(_, _, table, at):
            return replace(
                match,
                status="called",
                attempt=match.attempt + 1,
                table=table,
                last_table=table.number if table else None,
                called_at=at,
                device=event.device,
                last_device=event.device.table if event.device else None,
            )
        case e.MovedToDevice(_, _, device):
            return replace(match, device=device, last_device=device.table)
        case e.CallCancelled():
            return uncalled
        case e.Voided():
            return replace(uncalled, games=(), outcome=None)
        case e.ResultRestored(_, _, games, outcome):
            status = "pending" if outcome is None else "finished"
            return replace(uncalled, status=status, games=games, outcome=outcome)
        case e.VenueSet():
            return replace(match, venue=event.venue)
        case e.TableChanged():
            return replace(match, table=event.table, table_changed_at=event.at)
        case e.AttentionSet():
            return replace(match, attention=event.attention)
        case e.GameStarted():
            return replace(match, status="playing", first=event.first, attention=Attention())
        case e.GameEnded():
            assert match.first is not None
            played_at = match.device.table if match.device else None
            game = GameResult(
                match.attempt, match.in_room, match.first, event.winner, event.reason, played_at
            )
            return replace(uncalled, games=(*match.games, game))
        case e.Decided():
            return replace(uncalled, status="finished", outcome=event.outcome)
