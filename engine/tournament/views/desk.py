"""Answers to questions: previews, and the desk, which is all that only the judges see."""

from engine.ids import CupId, EntryId
from engine.names import unnumbered
from engine.refusal import Refusal
from engine.stream import Actor
from engine.structs import Struct
from engine.tournament import questions as q
from engine.tournament.devices.joining import open_invitation
from engine.tournament.draft import cup_of, match_of
from engine.tournament.matches.venues import preferred_venue
from engine.tournament.people.categories import Misfit, Sorter
from engine.tournament.people.classes import school_class
from engine.tournament.people.flood import Flood, flood, waves
from engine.tournament.people.identity import named_alike
from engine.tournament.people.list_edits import is_spent
from engine.tournament.people.roles import games_judged
from engine.tournament.rulings import corrections, reseed, undo
from engine.tournament.state import DeviceInvitation, ListEditKind, Marks, Tournament, Venue
from engine.tournament.views import awards, category_preview, plan, standings
from engine.tournament.views.estimate import remaining_ms


class Person(Struct):
    id: EntryId
    name: str
    group: str | None
    age: int | None
    card: str | None
    """A card lets anyone play for its owner, so a head judge sees only those of their game."""
    claimed: bool
    approved: bool
    present: bool
    cups: list[CupId]
    marks: Marks
    plain_name: str
    """Without the number that tells namesakes apart."""
    year: int | None
    details: dict[str, str]
    listed: bool
    entered_at: int | None
    misfits: list[Misfit]
    maybe_double: bool
    """Whether they entered themselves, and somebody else has their name."""
    plain_group: str | None
    """The same for every spelling of a class, as "4a" is for "kl. IV A"."""
    lacking: list[str]
    """What an award goes by and is not known of them, in the keys of the desk's `lacking`."""


class LastEdit(Struct):
    edit: int
    kind: ListEditKind
    people: int
    spent: bool
    """Whether a draw has used it since."""


class Found(Struct):
    entries: list[EntryId]


class Desk(Struct):
    people: list[Person]
    notes: list[tuple[int, str]]
    """The private notes, by their line of the public record."""
    referee_code: str
    ends_at: int | None
    undoable: list[int]
    """The lines of the public record that `preview_undo` is worth asking about."""
    last_edit: LastEdit | None
    flood: Flood | None
    waves: list[list[EntryId]]
    lacking: list[str]
    """What a category goes by and the roster has not given: `group`, `year` or a detail."""
    device_invitation: DeviceInvitation | None
    asked: list[str]
    """All that the categories and awards go by, in the keys of `lacking`."""


class CallPreview(Struct):
    """For judges only, as the players' private marks may decide it."""

    venue: Venue


def answer(tournament: Tournament, question: q.Question, actor: Actor, wall: int) -> Struct:
    if isinstance(question, q.PreviewReseed):
        return reseed.preview(tournament, question)
    if isinstance(question, q.PreviewSwap):
        return reseed.preview_swap(tournament, question)
    if isinstance(question, q.PreviewDraw):
        return plan.draw_plan(tournament, cup_of(tournament, question.cup))
    if isinstance(question, q.ExplainScore):
        return standings.explain(cup_of(tournament, question.cup), question.entry)
    if isinstance(question, q.PreviewCorrection):
        return corrections.preview(tournament, question)
    games = games_judged(tournament, actor)
    if not games:
        raise Refusal("forbidden", "only the organiser and the judges see that")
    if isinstance(question, q.PreviewCall):
        cup = cup_of(tournament, question.cup)
        return CallPreview(preferred_venue(tournament, cup, match_of(cup, question.match)))
    if isinstance(question, q.FindPerson):
        return Found(named_alike(tournament, question.name))
    if isinstance(question, q.PreviewCategories):
        return category_preview.preview(tournament, question)
    if isinstance(question, q.UndoQuestion):
        return undo.preview(tournament, question)
    return _desk(tournament, actor, games, wall)


def _desk(tournament: Tournament, actor: Actor, games: list[str], wall: int) -> Desk:
    judged = [cup for cup in tournament.cups if cup.game.name in games]
    sorter = Sorter(tournament)
    namesakes = {n for alike in tournament.entries_by_key.values() if len(alike) > 1 for n in alike}
    groups = {entry.group for entry in tournament.entries.values()}
    plain_groups = {group: str(school_class(group)) if group else None for group in groups}
    people = [
        Person(
            id=n,
            name=entry.name,
            group=entry.group,
            age=entry.age_at(wall),
            card=entry.card
            if actor.organiser or any(n in cup.entrants for cup in judged)
            else None,
            claimed=bool(entry.device),
            approved=entry.approved,
            present=entry.present,
            cups=tournament.cups_of(n),
            marks=entry.marks,
            plain_name=unnumbered(entry.name),
            year=entry.birth_year,
            details=entry.details,
            listed=entry.is_listed,
            entered_at=entry.entered_at,
            misfits=sorter.misfits(n),
            maybe_double=n in namesakes and not (entry.is_listed or entry.true_namesake),
            plain_group=plain_groups.get(entry.group),
            lacking=awards.lacking(tournament, sorter, entry),
        )
        for n, entry in sorted(tournament.entries.items())
        if not entry.removed
    ]
    remaining = remaining_ms(tournament)
    starts = [cup.setup.starts_at or 0 for cup in tournament.cups if cup.status == "entries"]
    ends_at = max(wall, *starts, 0) + remaining if remaining else None
    notes = sorted(tournament.private_notes.items())
    edits = (
        LastEdit(x.number, x.kind, x.people, is_spent(tournament, x))
        for x in reversed(tournament.list_edits)
    )
    return Desk(
        people,
        notes,
        tournament.referee_code,
        ends_at,
        tournament.undoable_lines,
        next(edits, None),
        flood(tournament),
        waves(tournament),
        sorter.lacking(),
        open_invitation(tournament, wall),
        sorter.asked(),
    )
