"""Which cups fit somebody, and which of their details must be stored to tell."""

from collections.abc import Container, Hashable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.ids import CupId, EntryId
from engine.names import label_key
from engine.structs import Struct
from engine.tournament.people.classes import SchoolClass, category_named, school_class
from engine.tournament.state import Category, Cup, CupSetup, Entry, NamedCategory, Tournament

CATEGORY_DETAIL = "category"
"""The roster's column that names a cup. It has no other use, so it is always stored."""
_AGE_IN_CLASS_ZERO = 6
_FIRST_MONTH_OF_HOLIDAYS = 7


class Misfit(Struct):
    game: str
    why: Literal["none", "two", "drawn"]
    """They fit no cup; they fit two, or are in two; or the cup that they fit has been drawn."""


class Placement(NamedTuple):
    cup: CupId | None
    misfit: Misfit | None


class _Known(NamedTuple):
    """All that a category can ask of somebody."""

    group: str | None
    year: int | None
    details: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, person: Entry) -> "_Known":
        return cls(person.group, person.birth_year, tuple(person.details.items()))

    @property
    def labels(self) -> list[str]:
        """What may name a category outright, the more telling first."""
        return list(filter(None, (dict(self.details).get(CATEGORY_DETAIL), self.group)))

    def facts(self) -> list[str]:
        """The year also stands in for a class."""
        own = ["group", "year"] if self.year else ["group"] if self.group else []
        return own + [key for key, _ in self.details]


class _Verdict(NamedTuple):
    """Of one game's cups, for one person."""

    named: list[Cup]
    fitting: list[Cup]
    nearly: list[Cup]
    """They meet some of its conditions, and the rest cannot be told."""
    excluded: set[CupId]


def _created(tournament: Tournament) -> datetime:
    return datetime.fromtimestamp(tournament.created / 1000, UTC)


def category_of(tournament: Tournament, setup: CupSetup | NamedCategory) -> Category | None:
    return setup.category or category_named(setup.name, _created(tournament).year)


def _categories_of(
    tournament: Tournament, setups: Sequence[CupSetup | NamedCategory]
) -> list[Category | None]:
    """Beside "do lat 10", "do lat 13" begins at 11, so that nobody is in both."""
    said = [category_of(tournament, setup) for setup in setups]
    up_to_an_age = {
        n: (each.born_from, each)
        for n, (setup, each) in enumerate(zip(setups, said, strict=True))
        if each and each.born_from and not each.born_to
        if not setup.category and each != category_named(setup.name)
    }
    for n, (first, own) in up_to_an_age.items():
        alike = (year for year, other in up_to_an_age.values() if other.details == own.details)
        if younger := [year for year in alike if year > first]:
            said[n] = replace(own, born_to=min(younger) - 1)
    return said


class Sorter:
    """Sorts people into cups. It keeps its verdicts, so make one for a whole list."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._cups = {game: tournament.cups_in(game) for game in tournament.games}
        self._categories: dict[CupId, Category | None] = {}
        for cups in self._cups.values():
            categories = _categories_of(tournament, [cup.setup for cup in cups])
            self._categories.update(zip((cup.id for cup in cups), categories, strict=True))
        podiums = tournament.settings.podiums
        self._podiums = list(zip(podiums, _categories_of(tournament, podiums), strict=True))
        self._verdicts: dict[tuple[str, _Known], _Verdict] = {}
        self._misfits: dict[Hashable, list[Misfit]] = {}
        self._lacking: dict[_Known, list[str]] = {}
        created = _created(tournament)
        self._school_year = created.year - (created.month < _FIRST_MONTH_OF_HOLIDAYS)

    def takes(self, cup: Cup) -> Category | None:
        """With no conditions, it takes everybody else. None takes only those whose row names it."""
        for_the_rest = not cup.setup.name or not self.is_divided(cup.game.name)
        return self._categories[cup.id] or (Category() if for_the_rest else None)

    def _in_use(self) -> list[Category]:
        return [*filter(None, self._categories.values()), *self._for_awards()]

    def _for_awards(self) -> list[Category]:
        """The podiums, and for a table of schools a category that asks for the school."""
        by_school = self._tournament.settings.teams.by == "school"
        schools = [Category(details={"school": ()})] if by_school else []
        return [*(category for _, category in self._podiums if category), *schools]

    def stores_detail(self, key: str) -> bool:
        wanted = (each for category in self._in_use() for each in category.details)
        return key == CATEGORY_DETAIL or label_key(key) in map(label_key, wanted)

    def stores_year(self, group: str | None) -> bool:
        """The year also stands in for a class that is not known."""
        return any(
            category.by_year or (category.classes and group is None) for category in self._in_use()
        )

    def asked(self) -> list[str]:
        """What the categories and awards go by, in the keys of `lacking`."""
        return list(_keys_of(self._in_use()).values())

    def lacking(self) -> list[str]:
        """What an undrawn cup or an award goes by, and is known of nobody from the roster.

        Each is `group`, `year` or a key of `details`.
        """
        listed = {_Known.of(each) for each in self._tournament.entries.values() if each.is_listed}
        undrawn = (cup for cup in self._tournament.cups if cup.status == "entries")
        categories = [*(self._categories[cup.id] for cup in undrawn), *self._for_awards()]
        needed = _keys_of(filter(None, categories))
        if any(CATEGORY_DETAIL in dict(each.details) for each in listed):
            needed.pop("year", None)  # the column says "U10" in its place
        known = {label_key(key) for each in listed for key in each.facts()}
        return [key for plain, key in needed.items() if listed and plain not in known]

    def pruned(self, person: Entry) -> Entry:
        """Without the year and the details that no category needs."""
        details = {key: value for key, value in person.details.items() if self.stores_detail(key)}
        year = person.year if self.stores_year(person.group) else None
        return replace(person, year=year, details=details)

    def fits(self, game: str, person: Entry) -> list[CupId]:
        """Drawn cups too, so that nobody is put with the wrong age because theirs has begun."""
        verdict = self._verdict(game, person)
        return [cup.id for cup in verdict.named or verdict.fitting]

    def place(self, game: str, person: Entry, preferred: Container[CupId] = ()) -> Placement:
        """The cup named like their group, or the preferred, or their category's, or the first."""
        verdict, cups = self._verdict(game, person), self._cups.get(game, [])
        chosen = [cup for cup in cups if cup.id in preferred and cup.status == "entries"]
        fitting = verdict.named or chosen[:1] or verdict.fitting
        undrawn = [cup.id for cup in fitting or verdict.nearly or cups if cup.status == "entries"]
        if not undrawn:
            return Placement(None, Misfit(game, "drawn") if cups else None)
        if len(fitting) == 1:
            return Placement(undrawn[0], None)
        return Placement(undrawn[0], Misfit(game, "two" if fitting else "none"))

    def belongs_elsewhere(self, game: str, person: Entry, now_in: list[CupId]) -> CupId | None:
        """The one undrawn cup that fits them, unless too little is known to move them there."""
        fits = self.fits(game, person)
        if len(fits) != 1 or fits == now_in or self._tournament.cups[fits[0]].status != "entries":
            return None
        verdict = self._verdict(game, person)
        for_the_rest = not verdict.named and self._categories[fits[0]] in (None, Category())
        return fits[0] if not for_the_rest or verdict.excluded.issuperset(now_in) else None

    def is_divided(self, game: str) -> bool:
        return len(self._cups[game]) > 1

    def misfits(self, entry: EntryId) -> list[Misfit]:
        """What a judge should look at before the draw."""
        person, cups = self._tournament.entries[entry], tuple(self._tournament.cups_of(entry))
        own_choice = cups if person.own_choice is None else person.own_choice
        key = (_Known.of(person), cups, person.placed_in, () if person.is_listed else own_choice)
        if key not in self._misfits:
            self._misfits[key] = self._misfits_in(person, cups, own_choice=key[-1])
        return self._misfits[key]

    def _misfits_in(
        self, person: Entry, entered: Container[CupId], own_choice: Container[CupId]
    ) -> list[Misfit]:
        found = []
        for game, cups in self._cups.items():
            theirs = [cup for cup in cups if cup.id in entered]
            if all(cup.status != "entries" for cup in theirs):
                continue
            if len(theirs) > 1:
                found.append(Misfit(game, "two"))
                continue
            cup, fits = theirs[0].id, self.fits(game, person)
            chose_it = cup in own_choice and cup not in self._verdict(game, person).excluded
            if not (fits == [cup] or cup in person.placed_in or chose_it):
                found.append(Misfit(game, "two" if cup in fits else "none"))
        return found

    def _verdict(self, game: str, person: Entry) -> _Verdict:
        key = (game, _Known.of(person))
        if key not in self._verdicts:
            self._verdicts[key] = self._judged(self._cups.get(game, []), key[1])
        return self._verdicts[key]

    def _judged(self, cups: list[Cup], known: _Known) -> _Verdict:
        by_label = (
            [cup for cup in cups if self._is_named(cup.setup, each)] for each in known.labels
        )
        verdict, for_the_rest = _Verdict(next(filter(None, by_label), []), [], [], set()), []
        for cup in cups:
            category = self._categories[cup.id]
            met = self._conditions(category, known) if category else []
            if False in met:
                verdict.excluded.add(cup.id)
            elif True in met:
                (verdict.nearly if None in met else verdict.fitting).append(cup)
            elif self.takes(cup) == Category():
                for_the_rest.append(cup)
        return verdict._replace(fitting=verdict.fitting or for_the_rest)

    def podiums_of(self, person: Entry) -> list[int]:
        """By their index in the settings. They may overlap."""
        known, found = _Known.of(person), []
        for n, (podium, category) in enumerate(self._podiums):
            met = self._conditions(category, known) if category else []
            if (met and all(met)) or any(self._is_named(podium, each) for each in known.labels):
                found.append(n)
        return found or [n for n, (_, each) in enumerate(self._podiums) if each == Category()]

    def lacking_for_podiums(self, person: Entry) -> list[str]:
        """What is not known of them, and decides whether some podium is theirs."""
        known = _Known.of(person)
        if known not in self._lacking:
            categories = (category for _, category in self._podiums if category)
            possible = (each for each in categories if False not in self._conditions(each, known))
            facts = set(map(label_key, known.facts()))
            keys = [key for plain, key in _keys_of(possible).items() if plain not in facts]
            named_outright = CATEGORY_DETAIL in person.details and self.podiums_of(person)
            self._lacking[known] = [] if named_outright else keys
        return self._lacking[known]

    def _conditions(self, category: Category, known: _Known) -> list[bool | None]:
        """Whether each condition is met. None where that is not known."""
        met: list[bool | None] = []
        if category.classes:
            own = self._class_of(known)
            wanted = map(school_class, category.classes)
            met.append(own and any(each in (own, (own.grade, "")) for each in wanted))
        if category.by_year:
            year, first, last = known.year, category.born_from, category.born_to
            met.append(None if year is None else (first or year) <= year <= (last or year))
        details = {label_key(key): label_key(value) for key, value in known.details}
        for key, values in category.details.items():
            value = details.get(label_key(key))
            met.append(None if value is None else value in map(label_key, values))
        return met

    def _class_of(self, known: _Known) -> SchoolClass | None:
        """With no class, it is the one in which a child of that year usually is in Poland."""
        if known.group is not None:
            return school_class(known.group)
        if known.year is None:
            return None
        return SchoolClass(self._school_year - known.year - _AGE_IN_CLASS_ZERO, "")

    def _is_named(self, setup: CupSetup | NamedCategory, label: str) -> bool:
        """A cell such as "I-III" also names the cup "klasy 1-3"."""
        if label_key(label) == label_key(setup.name) != "":
            return True
        said = category_named(label, _created(self._tournament).year)
        return said is not None and said == category_of(self._tournament, setup)


def _keys_of(categories: Iterable[Category]) -> dict[str, str]:
    """What they go by: `group`, `year` or a key of `details`, under its plain spelling."""
    return {
        label_key(key): key
        for each in categories
        for key in (*["group"] * bool(each.classes), *["year"] * each.by_year, *each.details)
    }
