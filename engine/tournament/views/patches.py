"""Turns events into changes to the public view, and says whose private view they may change."""

from collections.abc import Mapping, Sequence

from engine.chance import commitment
from engine.stream import Change, Path
from engine.tournament import events as e
from engine.tournament.formats.registry import format_of
from engine.tournament.state import Cup, Tournament
from engine.tournament.views import awards, standings
from engine.tournament.views.devices import device_views
from engine.tournament.views.playing_on import playing_on_view
from engine.tournament.views.view import cup_view, entry_view, match_view, view

_OfCupFields = e.RoundStarted | e.PaceSet | e.BreakSet | e.SeedRenewed | e.FinalTied | e.CupEnded
"""These change a cup's own fields, and none of its matches."""
_Unseen = e.CheckpointOpened | e.CheckpointClosed | e.OfListEdit | e.DevicesInvited
_OfAnEntrant = e.Entered | e.Left | e.Reinstated
_OfAllScores = e.Left | e.Reinstated | e.FinalTied | e.CupEnded


def changes(tournament: Tournament, events: Sequence[e.Event]) -> list[Change]:
    """Frequent events send their own rows; the rare ones send their cup, or everything."""
    if any(map(_changes_everything, events)):
        return [((), view(tournament))]
    of_cups = [event for event in events if isinstance(event, e.CupEvent)]
    whole = {event.cup for event in of_cups if not _goes_by_row(event)}
    changed: dict[Path, object] = {
        ("cups", n): cup_view(tournament, tournament.cups[n]) for n in whole
    }
    if any(isinstance(event, e.Drawn) for event in events):
        changed["takes_entries",] = tournament.takes_entries
    if any(isinstance(event, e.OfPlayingOn | e.Drawn | e.CupConfigured) for event in events):
        changed["playing_on",] = playing_on_view(tournament)
    if any(isinstance(event, e.LinkChanged) for event in events):
        changed["devices",] = device_views(tournament)
    if awards.may_change(tournament, events):
        changed["awards",] = awards.awards(tournament)
    notes = len(tournament.notes)
    for note in range(notes - sum(isinstance(event, e.Noted) for event in events), notes):
        changed["record", note] = tournament.notes[note]
    for event in events:
        if isinstance(event, e.Registered | _OfAnEntrant | e.EnteredLate | e.JoinedLate):
            changed["entries", event.entry] = entry_view(tournament, event.entry)
        elif isinstance(event, e.Repeated):
            changed["record", event.line] = tournament.notes[event.line]
        elif isinstance(event, e.MatchEvent) and event.cup not in whole:
            changed.update(_match_changes(tournament, tournament.cups[event.cup], event))
        elif isinstance(event, _OfCupFields) and event.cup not in whole:
            changed.update(_cup_fields(tournament.cups[event.cup]))
        elif isinstance(event, e.RoundPaired) and event.cup not in whole:
            changed.update(_new_round(tournament, tournament.cups[event.cup], event.round))
    for n in sorted({event.cup for event in of_cups} - whole):
        changed.update(_standings(tournament.cups[n], [x for x in of_cups if x.cup == n]))
    return list(changed.items())


def _goes_by_row(event: e.CupEvent) -> bool:
    if isinstance(event, e.RoundPaired):
        return event.round > 1  # only the first is ever replaced
    return isinstance(event, _OfAnEntrant | e.MatchEvent | _OfCupFields)


def _new_round(tournament: Tournament, cup: Cup, round_: int) -> list[Change]:
    rows = [(("matches", m.id), match_view(tournament, cup, m)) for m in cup.matches_in(round_)]
    fields = {
        "byes": standings.byes(cup),
        "reseedable_rounds": format_of(cup).reseedable_rounds(cup),
        "next_round": cup.next_round,
    }
    return [*((("cups", cup.id, *path), row) for path, row in rows), *_fields(cup, fields)]


def _standings(cup: Cup, events: Sequence[e.CupEvent]) -> list[Change]:
    """Worked out once for all these events, and sent whole only after the rare ones."""
    rows: list[Change] = []
    moved = {x.match for x in events if isinstance(x, e.Called | e.ResultEvent)}
    decided = {event.match for event in events if isinstance(event, e.ResultEvent)}
    paired = {event.round for event in events if isinstance(event, e.RoundPaired)}
    begun = {event.round for event in events if isinstance(event, e.RoundStarted)}
    if moved and format_of(cup).may_have_begun_a_round(cup, moved):
        begun.update(cup.matches[match].round for match in moved)
    whole = any(isinstance(event, _OfAllScores) for event in events)
    if whole:
        rows += _fields(cup, standings.ranking_fields(cup))
    elif (decided or paired or begun) and not format_of(cup).eliminates:
        rows += standings.changed_rows(cup, decided, paired, min(begun, default=None))
    if cup.setup.format == "swiss" and (whole or moved or paired or begun):
        rows += _fields(cup, standings.pairing_fields(cup))
    return rows


def _fields(cup: Cup, fields: Mapping[str, object]) -> list[Change]:
    return [(("cups", cup.id, field), value) for field, value in fields.items()]


def _changes_everything(event: e.Event) -> bool:
    """A late entry and its undoing can renumber the rounds in every line of the record."""
    if isinstance(event, e.Rewound) or (isinstance(event, e.EnteredLate) and event.renumbers):
        return True
    return not isinstance(
        event,
        e.Registered | e.Noted | e.Repeated | e.CupEvent | e.OfPlayingOn | e.LinkChanged | _Unseen,
    )


def _cup_fields(cup: Cup) -> list[Change]:
    fields = {
        "waits_for_judge": cup.waits_for_judge,
        "on_break": cup.on_break,
        "status": cup.status,
        "next_round": cup.next_round,
        "commitment": commitment(cup.seed),
        "podium": cup.podium,
        "standings": format_of(cup).standings(cup),
    }
    return _fields(cup, fields)


def _match_changes(tournament: Tournament, cup: Cup, event: e.MatchEvent) -> list[Change]:
    rows: list[Change] = [(("cups", cup.id, "next_round"), cup.next_round)]
    matches = [event.match]
    if isinstance(event, e.GameEnded):
        rows.append((("cups", cup.id, "played_at"), cup.played_at))
    if isinstance(event, e.ResultEvent):
        matches += cup.fed_by(cup.matches[event.match])
        rows.append((("cups", cup.id, "standings"), format_of(cup).standings(cup)))
    return rows + [
        (("cups", cup.id, "matches", n), match_view(tournament, cup, cup.matches[n]))
        for n in matches
    ]


def routine(events: Sequence[e.Event]) -> bool:
    quiet = e.MatchEvent | e.Noted | e.OfPlayingOn | e.CheckpointOpened | e.CheckpointClosed
    return all(isinstance(event, quiet) for event in events)


def concerned(tournament: Tournament, events: Sequence[e.Event]) -> set[str]:
    people = {judge.person for judge in tournament.judges.values() if judge.person}
    for event in events:
        if isinstance(event, e.MatchEvent):
            cup = tournament.cups[event.cup]
            players = cup.players(cup.matches[event.match])
            people.update(tournament.entries[entry].device for entry in players)
    return people
