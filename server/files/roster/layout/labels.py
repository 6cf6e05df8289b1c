"""What the text of a header says that its column holds."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.structs import Struct
from server.files.roster.cells.games import games_among
from server.files.roster.layout.columns import NAME_MEANINGS
from server.files.roster.layout.foreign import header_words
from server.files.roster.model import Meaning

SURE, VAGUE, LAST_RESORT = 2, 1, 0


class Label(Struct):
    meaning: Meaning
    rank: int = SURE  # of two columns for one thing, the lower gives way
    surname_first: bool | None = None
    game: str = ""

    @property
    def sure(self) -> bool:
        return self.rank == SURE


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_BRACKETED = re.compile(r"\([^()]*\)")
_ORDINAL = re.compile(r"l ?p|nr|numer|no|n|id|poz|nr (w dzienniku|z dziennika|porzadkowy)|[зп] п")
_NOT_ABOUT_THE_PLAYER = _any(
    r"rodzic\w*|opiekun\w*|nauczyciel\w*|wychowawc\w*|trener\w*|matk\w|ojca|zglaszajac\w+|dyrektor\w*"
    r"|parents?|guardians?|teachers?|coach|mother|father|contact|kontakt\w*|zgod\w+|consent"
    r"|regulamin\w*|oswiadcz\w+|mail|email|telefon\w*|phone|uwagi|notes?|podpis|liczba|ile"
)
_FIRST = _any(r"imie|imiona|first|firstname|given|forenames?")
_LAST = _any(r"nazwisko|nazwiska|last|lastname|surname|family")
_PERSON = (
    r"uczen|uczni\w+|uczennic\w+|uczestni\w+|zawodni\w+|gracz\w*|dzieck\w|osob\w|kto"
    r"|(?:student|pupil|player|participant|child|person)s?|who"
)
_NAME_WORDS = _any(
    rf"{_FIRST.pattern}|{_LAST.pattern}|{_PERSON}|names?|fullname|full|nazwa|nick|nickname"
    r"|pseudonim|i|oraz|and|podaj|wpisz|prosze|podac|twoje|swoje|pelne|dane|jak|sie|nazywasz|masz"
    r"|na|what|is|your|s|of|the|enter|please|patronymic|pierwsze|[12]"
)
_WHOLE_NAME = _any(r"full|fullname|nazywasz")
_VAGUE_NAME = _any(rf"{_PERSON}|names?|nazwa|nick|nickname|pseudonim")
_NICK = _any(r"nick|nickname|pseudonim")
_NAME_AND_OTHER_PART = re.compile(r"^(?:name (?:and )?(?:surname|imie)|surname (?:and )?name)")
_BOTH_NAMES = _any(r"imie (i )?nazwisko|nazwisko (i )?imi(e|ona)")
_BIRTH = _any(r"urodz\w*|ur|dataurodzenia|born|birth\w*|dateofbirth|dob|d o b")
_BIRTH_ALONE = _any(rf"{_BIRTH.pattern}|{_PERSON}|of|a|y|s|[dmry]+")
_YEAR = _any(r"rok|rocznik|year|birthyear|yob")
_DATE = _any(r"data|date")
_CLASS = _any(r"klas[aey]|klasie|kl|oddzial\w*|class")
_GROUP = re.compile(r"(nazwa )?grup[ay]|group( name)?|form|grade")
_NOT_A_CLASS = _any(r"nr|numer|number|sportow\w+")
_SCHOOL = re.compile(
    r"(nazwa |name of |nr |numer |z (jakiej|ktorej) )?(szkol[ay]|school|placowk[ai]|sp)"
    rf"( name| podstawowa| jestes| klub| ({_PERSON}))?"
)
_SEX = re.compile(rf"(plec|sex|gender)( ({_PERSON})| [kmf] [kmf])?|k m|m k|f m|m f|dz ch|ch dz")
_CATEGORY = re.compile(r"(age )?(kategoria|kat|category)( wiekowa)?|grupa wiekowa|age group")
_PHONE = r"(telefon|tel|smartfon|komork|phone|smartphone|mobile)\w*"
_NO_PHONE = _any(rf"(bez|без|brak|nie ma\w*|nie posiada\w*|no|without) (and |wlasnego )?{_PHONE}")
_HAS_PHONE = _any(rf"(ma|masz|mam|posiada\w*|z|has|have|with|wlasny|own) (\w+ )?{_PHONE}")
_GAMES = _any(r"gr[aye]|gier|grach|z?agrac|grac|games?|play|konkurencj\w+|dyscyplin\w*")
_NOT_AN_ENTRY = _any(
    r"zasad\w*|rules|ranking|rating|poziom|level|wynik\w*|score|punkty|ulubion\w+"
    r"|gral\w*|umiesz|znasz|potrafisz|doswiadczeni\w|played|experience"
)


@lru_cache(maxsize=2048)
def label_of(header: str) -> Label | None:
    whole = header_words(header)
    words = header_words(_BRACKETED.sub(" ", header))
    text = " ".join(words)
    if header in ("#", "№") or _ORDINAL.fullmatch(text):
        return Label("ordinal")
    if len(words) > 25:
        return None
    if detail := _detail_label(text):
        return detail
    if is_about_others(header):
        return None
    if name := _name_label(text):
        # The order may stand in brackets: "Uczeń (nazwisko i imię)".
        return name if name.sure else _name_label(" ".join(whole)) or name
    if birth := _birth_label(text):
        return birth
    if not _NOT_AN_ENTRY.search(text):
        games = games_among(whole)
        if len(games) == 1:
            return Label("tick", game=games.pop())
        if games or _GAMES.search(text):
            return Label("games")
    if _CLASS.search(text) and not _NOT_A_CLASS.search(text):
        return Label("group", SURE if len(words) == 1 else VAGUE)
    if _GROUP.fullmatch(text):
        return Label("group", VAGUE)
    return Label("group", LAST_RESORT) if "grade" in words else None


def is_about_others(header: str) -> bool:
    return bool(_NOT_ABOUT_THE_PLAYER.search(" ".join(header_words(header))))


def says_no_more(header: str) -> bool:
    """Whether it is plain "Imię" or "Data ur.", and not "Imię (drugie)" or "Data ur. brata"."""
    text = " ".join(header_words(header))
    return not _DATE.sub("", _BIRTH_ALONE.sub("", _NAME_WORDS.sub("", text))).strip()


def names_people(labels: Iterable[Label]) -> bool:
    return any(label.meaning in NAME_MEANINGS for label in labels)


def labels_of(cells: dict[int, str]) -> dict[int, Label]:
    return {x: label for x in sorted(cells) if (label := label_of(cells[x]))}


def _detail_label(text: str) -> Label | None:
    if _NO_PHONE.search(text):
        return Label("no_phone")
    if _HAS_PHONE.search(text):
        return Label("has_phone")
    if re.fullmatch(_PHONE, text):
        return Label("has_phone", VAGUE)
    if _SCHOOL.fullmatch(text):
        return Label("school")
    if _SEX.fullmatch(text):
        return Label("sex")
    return Label("category") if _CATEGORY.fullmatch(text) else None


def _birth_label(text: str) -> Label | None:
    """A vague one counts only if its cells hold what it says."""
    if not _BIRTH.search(text):
        if text in ("data", "date", "wiek", "age"):
            return Label("born", LAST_RESORT)
        return Label("year", VAGUE) if _YEAR.fullmatch(text) else None
    if _DATE.search(text):
        return Label("born")
    if _YEAR.search(text):
        return Label("year", VAGUE)
    return Label("born", VAGUE if _BIRTH_ALONE.sub("", text).strip() else SURE)


def _name_label(text: str) -> Label | None:
    first, last = _FIRST.search(text), _LAST.search(text)
    plain = not _NAME_WORDS.sub("", text).strip()
    if first and last and (plain or _BOTH_NAMES.match(text)):
        return Label("name", SURE if plain else VAGUE, last.start() < first.start())
    if not plain:
        return None
    if _NAME_AND_OTHER_PART.match(text):
        return Label("name", surname_first=not last or last.start() == 0)
    if first or last:
        # "Imię 2" is a middle name.
        return Label("first" if first else "last", VAGUE if text.endswith("2") else SURE)
    if _WHOLE_NAME.search(text):
        return Label("name")
    # "Gracz 1" is a player, not a header.
    if _VAGUE_NAME.search(text) and (not text[-1].isdigit() or text.startswith("name")):
        return Label("name", LAST_RESORT if _NICK.search(text) else VAGUE)
    return None
