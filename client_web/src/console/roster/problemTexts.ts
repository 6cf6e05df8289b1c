import { GAMES } from "../../games";
import { language } from "../../language";
import type { RosterProblem } from "../../net/wire";

type Sentence = (value: string) => string;

/** A roster's problems in Polish, by code. The server sends the English sentence. */
const polishProblems: Record<RosterProblem["code"], Sentence> = {
  too_large: () =>
    "Plik ma ponad 5 MB po rozpakowaniu albo zbyt wiele kolumn lub arkuszy, albo komórki daleko od listy. Zapisz samą listę jako CSV.",
  too_many_people: () => "Lista ma ponad 10 000 osób.",
  unsupported_format: (v) =>
    `Tego rodzaju pliku (${v}) nie da się odczytać. Zapisz listę jako xlsx, ods lub CSV bez hasła albo wklej nazwiska.`,
  damaged_file: () => "Plik jest uszkodzony albo niepełny. Zapisz go ponownie.",
  bad_encoding: (v) =>
    `W „${v}” są zniekształcone litery. Wybierz, jak zapisano plik, albo popraw je i zapisz listę jako xlsx albo CSV UTF-8.`,
  no_people: () => "Na liście nie ma nikogo. Wpisz jedną osobę w wierszu.",
  many_sheets: (v) => `Listy są w kilku arkuszach (${v}). Zaznacz te, które mają być wczytane.`,
  no_name_column: () => "Nie wiadomo, która kolumna zawiera nazwiska. Wskaż ją poniżej.",
  unclear_columns: (v) => `Nie wiadomo, co zawiera kolumna z „${v}”. Sprawdź kolumny poniżej.`,
  broken_row: (v) =>
    `Wiersz nie pasuje do nagłówka przy „${v}”. Poszukaj zbędnego separatora lub cudzysłowu.`,
  missing_name: (v) => `Obok „${v}” brakuje nazwiska. Dopisz je albo pomiń wiersz.`,
  bad_name: (v) =>
    `„${v}” nie wygląda na imię i nazwisko jednej osoby (do 60 znaków). Popraw je albo pomiń wiersz.`,
  unclear_name: (v) => `Nie wiadomo, gdzie w „${v}” kończy się nazwisko. Postaw po nim przecinek.`,
  bad_date: (v) =>
    `„${v}” nie jest pełną, możliwą datą urodzenia. Zapisz ją jak 31.01.2015 albo zostaw puste pole.`,
  bad_date_order: (v) =>
    `„${v}” nie jest datą urodzenia w zapisie podanym dla tej kolumny. Wpisz ją jak 31 stycznia 2015 albo zmień zapis daty.`,
  bad_group: (v) =>
    `„${v}” nie wygląda na klasę ani grupę (do 40 znaków). Wpisz ją jako tekst, np. 4a.`,
  unknown_game: (v) =>
    `„${v}” to nie są znane gry. Do wyboru: ${GAMES.map(({ words }) => words.name).join(", ")} oraz inne gry tego turnieju.`,
  bad_tick: (v) => `„${v}” nie znaczy ani tak, ani nie. Wpisz x albo zostaw puste pole.`,
};

/** The server's sentences for these speak of changing the file, which the preview makes needless. */
const englishProblems: Partial<Record<RosterProblem["code"], Sentence>> = {
  many_sheets: (v) => `Several sheets hold lists (${v}). Tick those that should be read.`,
  no_name_column: () => "It is unclear which column holds the names. Choose it below.",
  unclear_columns: (v) =>
    `It is unclear what the column with “${v}” holds. Check the columns below.`,
};

/** Without the row's number. */
export function problemText({ code, value, sentence }: RosterProblem): string {
  if (language.value === "pl") return polishProblems[code](value);
  const bare = sentence.replace(/^Row \d+: /, "").replace("delete the row", "leave the row out");
  return englishProblems[code]?.(value) ?? bare.charAt(0).toUpperCase() + bare.slice(1);
}
