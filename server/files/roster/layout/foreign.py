"""Header words of other languages, each as the Polish or English word that `labels` knows."""

import re

from server.files.roster.cells.words import words_of

_WORDS = {
    "imie": "імя имя імʼя vorname vornamen jméno meno prénom prénoms vardas",
    "surname": "прізвище фамилия прозвішча nachname familienname zuname příjmení priezvisko"
    " apellido apellidos cognome pavardė",
    "surname imie": "піб пі піп фио фи",
    "name": "nom nombre nome",
    "patronymic": "батькові побатькові отчество",
    "and": "та і и und et y e a ir",
    "of": "по de du di des der",
    "full": "повне полное complet completo vollständiger",
    "pupil": "учень учня учні учениці учениця учасник учасника учасники гравець гравця дитина"
    " дитини ученик ученика ученицы участник участника игрок ребёнок ребёнка schüler schülerin"
    " schülers teilnehmer élève alumno alumna žák žiak",
    "parent": "батьків батька матері вчитель вчителя учитель учителя керівник керівника родителя"
    " родителей тренер тренера eltern lehrer",
    "class": "клас класу класс класса klasse třída trieda classe clase curso klasė",
    "group": "група группа gruppe skupina groupe grupo",
    "level": "паралель параллель stufe klassenstufe jahrgangsstufe ročník",
    "letter": "літера буква литера buchstabe zug",
    "date": "дата datum dátum fecha",
    "birth": "народження нар рождения рожд нараджэння geboren geb narození narodenia naissance"
    " nacimiento nascita gimimo",
    "birth date": "geburtsdatum geburtstag",
    "birth year": "geburtsjahr jahrgang",
    "birth place": "geburtsort",
    "year": "рік год jahr année año",
    "place": "місце место místo miesto lieu lugar luogo",
    "school": "школа школи заклад schule škola école escuela scuola",
    "sex": "стать пол geschlecht pohlaví pohlavie sexe sexo",
    "category": "категорія категория kategorie catégorie",
    "games": "гра ігри игра игры spiel spiele hry jeux juegos",
    "phone": "телефон телефону телефона",
    "nr": "номер",
}
_KNOWN = {
    "".join(words_of(word)): known.split()
    for known, words in _WORDS.items()
    for word in words.split()
}
_APOSTROPHE = re.compile(r"(?<=[а-яі])['’ʼ`‘](?=[а-яії])", re.IGNORECASE)
_INITIALS = re.compile(r"\b([пф])[. ]+([іи])(?:[. ]+([боп]))?\b", re.IGNORECASE)
_CAMEL = re.compile(r"(?<=[a-zęą]{2})(?=[A-Z][a-z]|I[A-Z][a-z]|ID\b)")


def header_words(header: str) -> list[str]:
    """Folded, and with "ім'я", "П.І.Б." and "dataUrodzenia" taken as they are meant."""
    text = _INITIALS.sub(r"\1\2\3", _APOSTROPHE.sub("", _CAMEL.sub(" ", header)))
    return [known for word in words_of(text) for known in _KNOWN.get(word, [word])]
