"""What follows from the places in finished cups: the categories' podiums, and the team table."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from engine.ids import CupId, EntryId
from engine.names import label_key
from engine.structs import Struct
from engine.tournament import events as e
from engine.tournament.formats.registry import format_of
from engine.tournament.formats.scores import PODIUM
from engine.tournament.people.categories import Sorter
from engine.tournament.people.classes import school_class
from engine.tournament.state import Cup, Entry, Tournament

TEAM_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
"""For places 1 to 8. Any other place gets the last."""


class Ranked(Struct):
    entry: EntryId
    rank: int


class CategoryPodium(Struct):
    cup: CupId
    name: str
    places: list[Ranked]


class TeamMember(Struct):
    cup: CupId
    entry: EntryId
    place: int
    points: int


class Team(Struct):
    name: str
    rank: int
    points: int
    members: list[TeamMember]
    """Those whose places count."""


class Awards(Struct):
    podiums: list[CategoryPodium]
    teams: list[Team]


def awards(tournament: Tournament) -> Awards:
    finished = [cup for cup in tournament.cups if cup.status == "finished"]
    places = {cup.id: _places(cup) for cup in finished} if _has_awards(tournament) else {}
    return Awards(_podiums(tournament, places), _teams(tournament, places))


def may_change(tournament: Tournament, events: Sequence[e.Event]) -> bool:
    if not _has_awards(tournament):
        return False
    finished = {cup.id for cup in tournament.cups if cup.status == "finished"}
    return any(
        isinstance(event, e.Reopened)
        or (isinstance(event, e.Registered) and finished)
        or (isinstance(event, e.CupEvent) and event.cup in finished)
        for event in events
    )


def lacking(tournament: Tournament, sorter: Sorter, person: Entry) -> list[str]:
    """The blanks that would keep somebody off a podium, or out of the team table."""
    keys, by = sorter.lacking_for_podiums(person), tournament.settings.teams.by
    return [*keys, by] if by and by not in keys and not _team_of(tournament, person) else keys


def _has_awards(tournament: Tournament) -> bool:
    return bool(tournament.settings.podiums or tournament.settings.teams.by)


def _places(cup: Cup) -> list[Ranked]:
    ranking = format_of(cup).ranking(cup)
    rows = zip(ranking.scores, ranking.ranks, strict=True)
    ranked = (Ranked(score.entry, rank) for score, rank in rows if rank is not None)
    return sorted(ranked, key=lambda each: (each.rank, each.entry))


def _shared_ranks(keys: Sequence[object]) -> list[int]:
    """For keys that are sorted best first: 1, 2, 2, 4."""
    ranks: list[int] = []
    for n, key in enumerate(keys):
        ranks.append(ranks[-1] if n and key == keys[n - 1] else n + 1)
    return ranks


def _podiums(tournament: Tournament, places: dict[CupId, list[Ranked]]) -> list[CategoryPodium]:
    """A category that is the whole cup has the cup's own podium, and so none here."""
    named, podiums = tournament.settings.podiums, []
    if not (named and places):
        return []
    sorter = Sorter(tournament)
    for cup, field in places.items():
        members: list[list[Ranked]] = [[] for _ in named]
        for each in field:
            for n in sorter.podiums_of(tournament.entries[each.entry]):
                members[n].append(each)
        for category, theirs in zip(named, members, strict=True):
            if 0 < len(theirs) < len(field):
                ranks = zip(theirs, _shared_ranks([each.rank for each in theirs]), strict=True)
                best = [Ranked(each.entry, rank) for each, rank in ranks if rank <= PODIUM]
                podiums.append(CategoryPodium(cup, category.name, best))
    return podiums


def _team_of(tournament: Tournament, person: Entry) -> tuple[Hashable, str] | None:
    """A key that is equal for all spellings, and this person's spelling."""
    by = tournament.settings.teams.by
    if by == "school" and (school := person.details.get("school")):
        return label_key(school), school
    return (school_class(person.group), person.group) if by == "group" and person.group else None


def _teams(tournament: Tournament, places: dict[CupId, list[Ranked]]) -> list[Team]:
    names: dict[Hashable, str] = {}
    counted: defaultdict[str, list[TeamMember]] = defaultdict(list)
    for cup, field in places.items():
        in_cup: defaultdict[str, list[TeamMember]] = defaultdict(list)
        for each in field:
            if team := _team_of(tournament, tournament.entries[each.entry]):
                points = TEAM_POINTS[min(each.rank, len(TEAM_POINTS)) - 1]
                in_cup[names.setdefault(*team)].append(
                    TeamMember(cup, each.entry, each.rank, points)
                )
        for name, members in in_cup.items():
            counted[name] += members[: tournament.settings.teams.best]
    totals = {name: sum(each.points for each in members) for name, members in counted.items()}
    merits = {name: (-totals[name], sorted(x.place for x in counted[name])) for name in counted}
    order = sorted(counted, key=lambda name: (merits[name], name))
    ranks = _shared_ranks([merits[name] for name in order])
    return [
        Team(name, rank, totals[name], counted[name])
        for name, rank in zip(order, ranks, strict=True)
    ]
