"""What the text of a header says that its column holds."""

import re
from collections.abc import Iterable
from typing import Literal

from engine.structs import Struct
from server.files.roster.cells.games import games_among
from server.files.roster.cells.words import words_of

Role = Literal["name", "first", "last", "born", "group", "games", "tick", "ordinal"]
NAME_ROLES: tuple[Role, ...] = ("name", "first", "last")


class Label(Struct):
    role: Role
    sure: bool = True  # an unsure column gives way to a sure one
    surname_first: bool | None = None
    game: str = ""


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_BRACKETED = re.compile(r"\([^()]*\)")
_ORDINAL = re.compile(r"l ?p|nr|numer|no|id|nr w dzienniku")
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
    r"|na|what|is|your|s|of|the|enter|please|[12]"
)
_WHOLE_NAME = _any(r"full|fullname|nazywasz")
_VAGUE_NAME = _any(rf"{_PERSON}|names?|nazwa|nick|nickname|pseudonim")
_BOTH_NAMES = _any(r"imie (i )?nazwisko|nazwisko (i )?imi(e|ona)")
_BIRTH = _any(r"urodz\w*|ur|dataurodzenia|born|birth\w*|dateofbirth|dob|d o b")
_PART_OF_BIRTH = _any(r"rok|rocznik|year|miesiac|month|dzien|miejsce|place|birthplace|kraj")
_DATE = _any(r"data|date")
_CLASS = _any(r"klas[aey]|klasie|kl|oddzial\w*|class|grade")
_GROUP = re.compile(r"(nazwa )?grup[ay]|group( name)?|form")
_NOT_A_CLASS = _any(r"nr|numer|number|sportow\w+")
_GAMES = _any(r"gr[aye]|gier|grach|z?agrac|grac|games?|play|konkurencj\w+|dyscyplin\w*")
_NOT_AN_ENTRY = _any(
    r"zasad\w*|rules|ranking|rating|poziom|level|wynik\w*|score|punkty|ulubion\w+"
    r"|gral\w*|umiesz|znasz|potrafisz|doswiadczeni\w|played|experience"
)


def label_of(header: str) -> Label | None:
    whole = words_of(header)
    words = words_of(_BRACKETED.sub(" ", header))
    text = " ".join(words)
    if header == "#" or _ORDINAL.fullmatch(text):
        return Label("ordinal")
    if _NOT_ABOUT_THE_PLAYER.search(" ".join(whole)) or len(words) > 25:
        return None
    if name := _name_label(text):
        # The order may stand in brackets: "Uczeń (nazwisko i imię)".
        return name if name.sure else _name_label(" ".join(whole)) or name
    if _BIRTH.search(text):
        return Label("born", sure=bool(_DATE.search(text)) or not _PART_OF_BIRTH.search(text))
    if text in ("data", "date", "rocznik", "wiek", "age"):
        return Label("born", sure=False)
    if not _NOT_AN_ENTRY.search(text):
        games = games_among(whole)
        if len(games) == 1:
            return Label("tick", game=games.pop())
        if games or _GAMES.search(text):
            return Label("games")
    if _CLASS.search(text) and not _NOT_A_CLASS.search(text):
        return Label("group", sure=len(words) == 1)
    return Label("group", sure=False) if _GROUP.fullmatch(text) else None


def names_people(labels: Iterable[Label]) -> bool:
    return any(label.role in NAME_ROLES for label in labels)


def _name_label(text: str) -> Label | None:
    first, last = _FIRST.search(text), _LAST.search(text)
    plain = not _NAME_WORDS.sub("", text).strip()
    if first and last and (plain or _BOTH_NAMES.match(text)):
        return Label("name", plain, last.start() < first.start())
    if not plain:
        return None
    if last and re.search(r"^name (and )?surname|^surname (and )?name", text):
        return Label("name", surname_first=last.start() == 0)
    if first or last:
        return Label("first" if first else "last")
    if _WHOLE_NAME.search(text):
        return Label("name")
    # "Gracz 1" is a player, not a header.
    if _VAGUE_NAME.search(text) and (not text[-1].isdigit() or text.startswith("name")):
        return Label("name", sure=False)
    return None
