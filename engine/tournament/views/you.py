"""The part of a tournament that only one viewer is shown."""

from engine.ids import CupId, EntryId
from engine.names import unnumbered
from engine.stream import Actor
from engine.structs import Struct
from engine.tournament.formats.registry import format_of
from engine.tournament.people.entries import is_drawn
from engine.tournament.people.roles import games_judged
from engine.tournament.people.self_service import kept_by
from engine.tournament.state import Cup, Tournament


class Own(Struct):
    name: str
    cups: list[CupId]
    approved: bool
    present: bool
    has_age: bool
    on_break: bool
    to_play: list[CupId]
    """The cups in which they have a match to come, drawn or not."""
    plain_name: str
    """Without the number that tells namesakes apart."""
    card: str
    group: str | None
    age: int | None
    """As it was typed. One that follows from the roster stays with the judges."""
    can_rename: bool
    year: int | None
    """Of birth, likewise only as it was typed."""


class Kept(Struct):
    """Somebody else on this device. Claiming their card switches to them."""

    entry: EntryId
    name: str
    card: str
    own: Own


class You(Struct):
    entry: EntryId | None
    own: Own | None
    referee: bool
    revision: int | None
    """For a judge: when it changes, ask for the desk again."""
    room: str | None
    """The one that the viewer is called to."""
    judges: list[str]
    """The games that they judge."""
    invitations: dict[str, str]
    others: list[Kept]
    table: int | None
    """The table that this device is."""


def you(tournament: Tournament, actor: Actor) -> You:
    entry, games = tournament.entry_by_person.get(actor.person), games_judged(tournament, actor)
    return You(
        entry=entry,
        own=None if entry is None else _own(tournament, entry),
        referee=actor.person in tournament.referees,
        revision=tournament.revision if games else None,
        room=None if entry is None else _room(tournament, entry),
        judges=games,
        invitations={game: j.code for game, j in tournament.judges.items() if actor.organiser},
        others=[_kept(tournament, n) for n in kept_by(tournament, actor.person)],
        table=tournament.table_of(actor.person),
    )


def _kept(tournament: Tournament, entry: EntryId) -> Kept:
    own = _own(tournament, entry)
    return Kept(entry, own.name, own.card, own)


def _own(tournament: Tournament, entry: EntryId) -> Own:
    details, cups = tournament.entries[entry], tournament.cups_of(entry)
    return Own(
        name=details.name,
        cups=cups,
        approved=details.approved,
        present=details.present,
        has_age=details.age is not None or details.born is not None,
        on_break=details.marks.on_break,
        to_play=[cup for cup in cups if _has_more_to_play(tournament.cups[cup], entry)],
        plain_name=unnumbered(details.name),
        card=details.card,
        group=details.group,
        age=None if details.born else details.age,
        can_rename=not (details.is_listed or is_drawn(tournament, entry)),
        year=None if details.is_listed else details.year,
    )


def _has_more_to_play(cup: Cup, entry: EntryId) -> bool:
    if cup.status == "finished" or entry in cup.left:
        return False
    return cup.status == "entries" or format_of(cup).has_more_to_play(cup, entry)


def _room(tournament: Tournament, entry: EntryId) -> str | None:
    where = tournament.called_to.get(entry)
    if where is None:
        return None
    match = tournament.cups[where.cup].matches[where.match]
    on_own_phone = match.in_room and (match.device is None or match.device.remote == entry)
    return tournament.latest_room(*where) if on_own_phone else None
