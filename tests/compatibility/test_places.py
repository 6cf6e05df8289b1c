"""Cups that ended before every entrant had a place are given theirs."""

import msgspec

from engine.tournament.apply import apply
from engine.tournament.events import Event
from engine.tournament.formats.registry import format_of
from tests.compatibility.test_coverage import sqlite_events


def test_whoever_played_in_a_stored_knockout_has_a_place_below_all_who_went_further():
    tournaments = {}
    for stream, fields in sqlite_events():
        if stream.startswith("t-") and fields["type"] != "posted":
            event = msgspec.convert(fields, Event)
            tournaments[stream] = apply(tournaments.get(stream), event)
    cups = [cup for each in tournaments.values() for cup in each.cups if cup.status == "finished"]
    assert len(cups) > 20
    for cup in (cup for cup in cups if cup.setup.format == "knockout"):
        ranks = {score.entry: rank for rank, score in format_of(cup).ranking(cup).best_first()}
        assert set(ranks) == set(cup.entrants)
        assert [ranks[entry] for entry in cup.podium] == [1, 2, 3][: len(cup.podium)]
        for match in cup.matches.values():
            if match.stage == "knockout" and match.games and match.winner is not None:
                (loser,) = set(cup.players(match)) - {match.winner}
                assert (ranks[loser] is None) == (loser in cup.disqualified)
                assert (ranks[loser] or len(ranks)) > (ranks[match.winner] or 0)
