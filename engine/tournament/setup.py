"""Creating a tournament, and changing its settings and its cups."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from engine.games import cleaned, game_of, plays_online
from engine.names import TITLE_LIMIT, clean_name, clean_or_empty
from engine.refusal import Refusal
from engine.stream import Context
from engine.tournament import commands as c
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.formats.fit import advice_for
from engine.tournament.matches.calls import cancel_unsuitable
from engine.tournament.matches.table_numbers import numbered
from engine.tournament.people.entries import sort_afresh, sort_everybody
from engine.tournament.people.roles import invitation_code
from engine.tournament.rulings.draw import present_in
from engine.tournament.state import Category, Cup, CupSetup, Settings


def create(command: c.CreateTournament, context: Context) -> list[e.Event]:
    stored_as = {game_of(cup.rules).name: game_of(cleaned(cup.rules)).name for cup in command.cups}
    tables = _checked_tables(command.tables, set(stored_as))
    settings = Settings(
        name=clean_name(command.name, TITLE_LIMIT),
        listed=command.listed,
        short_names=command.short_names,
        tables={stored_as[game]: count for game, count in tables.items()},
        distinct_tables=command.distinct_tables,
    )
    return founded(settings, command.cups, context)


def founded(settings: Settings, setups: Iterable[CupSetup], context: Context) -> list[e.Event]:
    cups = [e.CupAdded(_normalised(cup, context), context.fresh_seed()) for cup in setups]
    settings = numbered(settings, (cup.setup for cup in cups))
    return [e.Created(context.stream, settings, invitation_code(context), context.wall), *cups]


def configure(draft: Draft, command: c.Configure) -> None:
    old = draft.tournament.settings
    changes = {field: value for field, value in asdict(command).items() if value is not None}
    changes["tables"] = old.tables | _checked_tables(command.tables, set(draft.tournament.games))
    changes["name"] = clean_name(changes.get("name", old.name), TITLE_LIMIT)
    if command.podiums:
        changes["podiums"] = tuple(replace(x, name=clean_name(x.name)) for x in command.podiums)
    new = replace(old, **changes)
    was, now = ((each.name, each.listed, each.short_names, each.show_groups) for each in (old, new))
    draft.emit(e.Configured(new, was != now))


def set_up_cup(draft: Draft, command: c.SetUpCup) -> None:
    setup = _normalised(command.setup, draft.context)
    if command.cup is None:
        _add_cup(draft, setup)
        sort_everybody(draft)
        return
    cup = draft.cup(command.cup)
    if cup.status != "entries":
        if setup.rules != cup.setup.rules:
            raise Refusal("already_drawn", "a cup's rules are fixed at its draw")
        if setup.format != cup.setup.format or setup.rounds not in (None, cup.setup.rounds):
            raise Refusal("already_drawn", "the format is fixed; `set_rounds` changes the rounds")
        setup = replace(setup, rounds=cup.setup.rounds)
    elif setup.format != cup.setup.format:
        # More may yet come, so too many rounds are refused only at the draw.
        _require_fit(replace(setup, rounds=None), len(present_in(draft.tournament, cup)))
    if game_of(setup.rules).name != cup.game.name:
        raise Refusal("malformed", "a cup keeps its game")
    draft.emit(e.CupConfigured(cup.id, setup))
    if (setup.name, setup.category) != (cup.setup.name, cup.setup.category):
        sort_everybody(draft)
    cancel_unsuitable(
        draft, (where for where in draft.tournament.called_to.values() if where.cup == cup.id)
    )


def _add_cup(draft: Draft, setup: CupSetup) -> None:
    if len(draft.tournament.cups) >= c.MOST_CUPS:
        raise Refusal("too_many", f"a tournament has at most {c.MOST_CUPS} cups, removed ones too")
    draft.emit(e.CupAdded(setup, draft.context.fresh_seed()))


def set_categories(draft: Draft, command: c.SetCategories) -> None:
    tournament = draft.tournament
    drawn = {cup.game.name for cup in tournament.active_cups if cup.status != "entries"}
    games = [game for game in tournament.games if game not in drawn]
    if not games:
        raise Refusal("already_drawn", "every game has a drawn cup")
    wanted = {clean_or_empty(each.name): each.category for each in command.categories}
    if len(wanted) < len(command.categories):
        raise Refusal("malformed", "two categories have one name")
    for game in games:
        _divide(draft, tournament.cups_in(game), wanted)
    sort_afresh(draft, games)


def _divide(draft: Draft, cups: list[Cup], wanted: dict[str, Category | None]) -> None:
    """A cup keeps its rules. One that is added is played as its game's latest cup is."""
    kept = {cup.setup.name: cup for cup in cups if cup.setup.name in wanted}
    spare = (cup for cup in cups if kept.get(cup.setup.name) is not cup)
    for name, category in wanted.items():
        cup = kept.get(name) or next(spare, None)
        setup = replace((cup or cups[-1]).setup, name=name, category=category)
        if cup is None:
            _add_cup(draft, _normalised(setup, draft.context))
        elif setup != cup.setup:
            draft.emit(e.CupConfigured(cup.id, _normalised(setup, draft.context)))
    for cup in spare:
        draft.emit(e.CupRemoved(cup.id))


def remove_cup(draft: Draft, command: c.RemoveCup) -> None:
    cup = draft.cup(command.cup)
    if cup.status != "entries":
        raise Refusal("already_drawn", "a cup can be removed only before its draw")
    if len(draft.tournament.active_cups) == 1:
        raise Refusal("not_offered_here", "a tournament keeps at least one cup")
    draft.emit(e.CupRemoved(cup.id))
    # A head judge sees everybody's data, so one who has no cup left is dismissed.
    if cup.game.name in draft.tournament.judges and cup.game.name not in draft.tournament.games:
        draft.emit(e.JudgeDismissed(cup.game.name))


def _normalised(setup: CupSetup, context: Context) -> CupSetup:
    name = clean_or_empty(setup.name)
    years = setup.category or Category()
    if years.born_from and years.born_to and years.born_from > years.born_to:
        raise Refusal("malformed", "a category's first year of birth is after its last")
    if game_of(setup.rules).seat_count(setup.rules) != 2:
        raise Refusal("malformed", "a cup's match has two players")
    venue = setup.chosen_venue if plays_online(setup.rules, context) else "table"
    _require_fit(setup, None)
    return replace(setup, rules=cleaned(setup.rules), name=name, venue=venue)


def _require_fit(setup: CupSetup, players: int | None) -> None:
    if advice := advice_for(setup, players):
        raise advice.refusal()


def _checked_tables(tables: dict[str, int], games: set[str]) -> dict[str, int]:
    if not games >= set(tables):
        raise Refusal("not_found", "the tournament has no cup of that game")
    return tables
