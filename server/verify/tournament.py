"""Checking a tournament's record: each cup, and with it each of its games."""

from engine.ids import EntryId
from engine.tournament import events as e
from engine.tournament.apply import apply
from engine.tournament.commands import MOST_CUPS, MOST_ENTRIES_EVER
from engine.tournament.state import CupSetup, Entry, Settings, Tournament
from server.files.records.tournament import TournamentRecord
from server.verify.cup import UNUSED_SEED, CupCheck
from server.verify.findings import Tally, Unreadable, require_same
from server.verify.game import title
from server.verify.rooms import GameChecks

MOST_STEPS = 500_000


def check_tournament(
    record: TournamentRecord, tally: Tally, physics: bool, whole: bool = True
) -> list[e.MatchesAdded]:
    """Returns the matches that the cups' formats make of it, cup by cup.

    Of a record that is not `whole`, only the logs are checked.
    """
    if len(record.cups) > MOST_CUPS or len(record.entries) > MOST_ENTRIES_EVER:
        raise Unreadable(f"it has more than {MOST_CUPS} cups or {MOST_ENTRIES_EVER} entries")
    if any(len(cup.log) > MOST_STEPS for cup in record.cups):
        raise Unreadable(f"a cup has more than {MOST_STEPS} steps")
    start, rooms = _before_the_draws(record), GameChecks(record.games, tally, physics)
    added: list[e.MatchesAdded] = []
    for number, cup in enumerate(record.cups):
        require_same(f"cup {number}", "id", cup.id, number, "its index in the list gives")
        check = CupCheck(cup, start, rooms, tally)
        check.run()
        added += check.matches_added
        if whole:
            check.end()
    if whole:
        rooms.require_all_explained()
    return added


def check_names(record: TournamentRecord) -> None:
    """For a record whose games have all been checked, and so name real entries."""
    for game in record.games:
        names = [player.name for player in game.players]
        listed = [record.entries[player.entry or 0] for player in game.players]
        require_same(title(game), "names", names, listed, "the list of entries gives")


def _before_the_draws(record: TournamentRecord) -> Tournament:
    tournament = apply(None, e.Created(record.id, Settings(record.name), "", 0))
    for cup in record.cups:
        setup = CupSetup(cup.rules, format=cup.format, points_for_win=cup.points_for_win)
        tournament = apply(tournament, e.CupAdded(setup, UNUSED_SEED))
    for entry in map(EntryId, range(len(record.entries))):
        tournament = apply(tournament, e.Registered(entry, Entry("", "", "", present=True)))
    return tournament
