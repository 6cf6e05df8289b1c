"""Whom some categories would take, before they are saved."""

from collections import Counter

from msgspec.structs import replace

from engine.ids import CupId
from engine.structs import Struct
from engine.tournament.people.categories import Sorter
from engine.tournament.questions import PreviewCategories
from engine.tournament.state import Category, Cup, Settings, Tournament


class CategoryCount(Struct):
    takes: Category | None
    """With no conditions, it takes everybody else. None takes only those whose row names it."""
    people: int


class CategoriesPreview(Struct):
    categories: list[CategoryCount]
    misfits: int
    """How many people would fit none of them, or two."""
    lacking: list[str]


def preview(tournament: Tournament, question: PreviewCategories) -> CategoriesPreview:
    model = tournament.active_cups[0].setup
    setups = [replace(model, name=x.name.strip(), category=x.category) for x in question.categories]
    cups = [Cup(CupId(n), setup, seed="", waits_for_judge=False) for n, setup in enumerate(setups)]
    settings = Settings(tournament.settings.name)
    sorter = Sorter(replace(tournament, cups=tuple(cups), settings=settings))
    asked = (cup for cup in tournament.active_cups if question.game in (None, cup.game.name))
    entrants = {entry for cup in asked for entry in cup.entrants}
    fits = [sorter.fits(cups[0].game.name, tournament.entries[entry]) for entry in entrants]
    counts = Counter(cup for theirs in fits for cup in theirs)
    return CategoriesPreview(
        [CategoryCount(sorter.takes(cup), counts[cup.id]) for cup in cups],
        misfits=sum(len(theirs) != 1 for theirs in fits),
        lacking=sorter.lacking(),
    )
