"""Knows the words of subheadings and of a gradebook's label rows, which are nobody's name."""

import re

from server.files.roster.cells.details import is_school
from server.files.roster.cells.games import games_listed
from server.files.roster.cells.names import has_first_name
from server.files.roster.cells.words import words_of

# Each opens a label, whatever follows it.
_OPENING = re.compile(
    r"klas[ay]|kl|oddzial|grup[ay]|kategori[ae]|druzyn[ay]|rocznik\w*|list[ay]|srednia"
    r"|mediana|odchylenie|liczba|ilosc|frekwencja|maksymaln\w+|minimaln\w+|podsumowanie|legenda"
    r"|razem|lacznie|ogolem|najwyzsz\w+|najnizsz\w+|najlepszy|procent|runda|turniej"
    r"|kolo|kolko|klub|rada|samorzad|swietlica|sekcja|zespol"
    r"|class|classes|grades?|group|category|team|average|overall|total|points|maximum|minimum|median"
    r"|dziewcz(ynki|eta|yny|at|ynek)|chlop(cy|aki|cow)|kobiety|mezczyzni|panie|panowie|girls|boys"
    r"|women|men|ladies|madchen|jungen|дівчат\w*|хлопці|хлопчики|девочки|мальчики"
    r"|класс?[иы]?|груп+а|категор[іи]я|команда|середн\w+|средн\w+|всього|всего|разом|итого|список"
)
_LABEL = re.compile(
    r"dat[ay]|termin\w*|punkt(y|ow|acja)|pkt|sum[ay]|wag[ai]|ocen[ay]?|wynik(i|ow)?|temat|skala|prog"
    r"|opis|typ|rodzaj|zakres|obecn(i|osc|ych)|nieobecn(i|osci|ych)|zaliczeni[ae]|uwagi|semestr"
    r"|sprawdzian|kat|srednie?|kartkowka|przedmiot|dominanta|wariancja|przyklad|rezerw(a|owi|owe|owa)|oczekujacy"
    r"|(mlod|star)s(i|za|ze|zy)|(senior|junior|amator|maluch|starszak|przedszkolak)(zy|ki|y|i)"
    r"|mlodzi(cy|czki|ez)|dzieci|dorosli|rodzice|nauczyciele|opiekunowie|dziadkowie|goscie|emeryci"
    r"|uczniowie|uczennice|uczestnicy|zawodnicy|zawodniczki|gracze|absolwenci|pracownicy|pozostali"
    r"|inni|poczatkujacy|zaawansowani|zerowka|swietlica|chetni|dopisani|open|wolny|wolne|wakat"
    r"|dates?|due|deadline|scores?|weight(ing)?|mean|avg|sum|count|marks|deviation|stdev|highest"
    r"|lowest|possible|percent(age)?|attendance|topic|example|reserves?|substitutes|waiting|others"
    r"|(senior|junior|adult|kid|parent|teacher|pupil|student|player|guest|beginner)s|children|staff"
    r"|advanced|younger|older|under|years?|дата|бали?|балл\w*|оцінк\w|сума|резерв|запасні|батьки"
    r"|вчителі|учні|молодші|старші|durchschnitt|punkte|datum|summe"
)
_FILLER = re.compile(
    r"\d+|[^\W\d]|[ivx]+|do|od|lat|na|za|oraz|ponizej|powyzej|max|maks|min|mozliwe|zdobycia|oddania"
    r"|osob[ay]?|uczniow|wazona|of|out|and|to|the|list|std|standard|over"
)
_AGE_GROUP = re.compile(r"u \d\d?|(do|od|ponizej|powyzej) (lat \d+|\d+ lat)|\d+ \d+ lat")


def is_label(text: str) -> bool:
    words = words_of(text)
    if not words:
        return False
    telling = [word for word in words if not _FILLER.fullmatch(word)]
    if telling and all(map(_is_label_word, telling)):
        return True
    if sorted(words) == ["student", "test"]:  # a gradebook's own dummy pupil
        return True
    if _AGE_GROUP.fullmatch(" ".join(words)) or games_listed(text):
        return True
    opening, _, rest = text.partition(" ")
    if opening.istitle() and rest.islower() and _is_label_word(words[0]):  # "Ocena końcowa"
        return not has_first_name(rest)
    opens = is_school(text) or _OPENING.fullmatch(words[0])
    # "Klasa Jan" is a pupil, and "Grupa pani Anny Nowak" is not.
    return bool(opens) and (len(words) > 2 or not has_first_name(text))


def _is_label_word(word: str) -> bool:
    return bool(_LABEL.fullmatch(word) or _OPENING.fullmatch(word))
