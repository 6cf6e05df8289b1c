import { GAMES } from "../../games";
import { texts } from "../../language";
import type { RosterProblem } from "../../net/wire";

export const t = texts({
  search: ["Szukaj", "Search"],
  count: [
    (present: number, all: number) => `Obecni: ${present} z ${all}`,
    (present: number, all: number) => `${present} of ${all} present`,
  ],
  noneFound: ["Nikt nie pasuje do wyszukiwania.", "Nobody matches the search."],
  undoAllPresent: [(n: number) => `Cofnij obecność (${n})`, (n: number) => `Undo for ${n}`],
  allPresent: ["Wszyscy obecni", "Everybody is here"],
  nobody: [
    "Lista jest pusta. Wklej nazwiska albo pokaż kod QR.",
    "The list is empty. Paste some names, or show the QR code.",
  ],
  approve: ["Przyjmij", "Approve"],
  remove: ["Usuń z listy", "Remove"],
  removeHint: [
    "Zgłoszenie tej osoby zniknie, a jej karta przestanie działać.",
    "Their entry goes, and their card stops working.",
  ],
  edit: ["Edytuj", "Edit"],
  noDevice: ["karta nieużyta", "card not used"],
  name: ["Imię i nazwisko", "Name"],
  rename: ["Popraw imię lub nazwisko", "Rename"],
  age: ["Wiek (młodsza osoba zaczyna)", "Age (the younger starts)"],
  aged: [(n: number) => `wiek: ${n}`, (n: number) => `age ${n}`],
  cups: ["Puchary", "Cups"],
  withdraw: ["Wycofaj", "Withdraw"],
  disqualify: ["Zdyskwalifikuj", "Disqualify"],
  withdrawn: ["wycofanie", "withdrawn"],
  disqualified: ["dyskwalifikacja", "disqualified"],
  withdrawHint: [
    "Ta osoba odda walkowerem swoje pozostałe mecze w tym pucharze.",
    "Their remaining matches become walkovers.",
  ],
  disqualifyHint: [
    "Ta osoba odpada z pucharu i nie dostaje miejsca ani dyplomu.",
    "They leave the cup, with no place and no diploma.",
  ],
  marks: ["Potrzeby (widzą je tylko sędziowie)", "Needs (seen by the judges only)"],
  remote: ["Gra zdalnie", "Remote"],
  no_phone: ["Nie ma telefonu", "No phone"],
  on_break: ["Ma przerwę", "On a break"],
  more_time: ["Potrzebuje więcej czasu", "Needs more time"],
  remoteHint: ["Mecze odbywają się online.", "Their matches are online."],
  no_phoneHint: ["Mecze odbywają się przy stole.", "Their matches are at a table."],
  on_breakHint: ["Nie dostaje wezwań.", "They are not called."],
  more_timeHint: ["Obie strony mają podwójny czas.", "Both sides get twice the time."],
  table: ["Zawsze przy jednym stole", "Tied to one table"],
  anyTable: ["nie", "no"],
  card: ["Karta", "Card"],
  newCard: ["Wydaj nową kartę", "Issue a new card"],
  newCardHint: [
    "Stara karta i stary telefon przestaną działać. Nowa karta przejmie też trwającą partię.",
    "The old card and the old phone stop working. The new card also takes over a game in progress.",
  ],

  add: ["Dodaj osoby", "Add people"],
  paste: ["Wklej listę: jedna osoba w wierszu", "Paste a list: one person a line"],
  pasteHint: [
    "Możesz skopiować całe kolumny z Excela, także z klasą i datą urodzenia.",
    "You can copy whole columns from Excel, with the class and date of birth too.",
  ],
  file: ["Albo wybierz plik (Excel, CSV, ODS)", "Or choose a file (Excel, CSV, ODS)"],
  fromFile: ["Wczytaj z Excela", "From an Excel file"],
  otherFile: ["Inny plik", "Another file"],
  pasteInstead: ["Wklej listę", "Paste a list"],
  found: [(n: number) => `Odczytane osoby: ${n}`, (n: number) => `People read: ${n}`],
  preview: ["Podgląd listy", "Preview of the list"],
  storeUncounted: ["Dodaj do listy", "Add to the list"],
  reading: ["Wczytywanie listy…", "Reading the list…"],
  row: ["Wiersz", "Row"],
  born: ["Data urodzenia", "Born"],
  group: ["Klasa", "Group"],
  ignored: [
    (list: string) => `Pominięte kolumny: ${list}`,
    (list: string) => `Columns not used: ${list}`,
  ],
  category: [(game: string) => `${game}: kategoria`, (game: string) => `${game}: category`],
  repeated: [
    (names: string, n: number) =>
      `Powtarzające się nazwiska (${n}): ${names}. Każdy wiersz to osobne zgłoszenie.`,
    (names: string, n: number) =>
      `Repeated names (${n}): ${names}. Each row becomes its own entry.`,
  ],
  known: ["już na liście", "already listed"],
  again: [
    (n: number) => `Dodaj też osoby, które są już na liście (${n})`,
    (n: number) => `Also add those who are already listed (${n})`,
  ],
  markPresent: ["Te osoby już są na sali", "These people are here already"],
  store: [(n: number) => `Dodaj do listy (${n})`, (n: number) => `Add ${n} to the list`],
  mend: [
    "Nic nie zostało dodane. Popraw listę i spróbuj ponownie.",
    "Nothing has been added. Mend the list and try again.",
  ],
  inRow: [(n: number) => `Wiersz ${n}: `, (n: number) => `Row ${n}: `],
  andMore: [(n: number) => `…i jeszcze ${n}`, (n: number) => `…and ${n} more`],
});

type Sentence = (value: string) => string;

/** A roster's problems in Polish, by code. The server sends the English sentence. */
export const polishProblems: Record<RosterProblem["code"], Sentence> = {
  too_large: () =>
    "Plik ma ponad 5 MB po rozpakowaniu albo zbyt wiele kolumn lub arkuszy, albo komórki daleko od listy. Zapisz samą listę jako CSV.",
  too_many_people: () => "Lista ma ponad 10 000 osób.",
  unsupported_format: (v) =>
    `Tego rodzaju pliku (${v}) nie da się odczytać. Zapisz listę jako xlsx, ods lub CSV bez hasła albo wklej nazwiska.`,
  damaged_file: () => "Plik jest uszkodzony albo niepełny. Zapisz go ponownie.",
  bad_encoding: (v) =>
    `W „${v}” są zniekształcone litery. Wybierz, jak zapisano plik, albo popraw je i zapisz listę jako xlsx albo CSV UTF-8.`,
  no_people: () => "Na liście nie ma nikogo. Wpisz jedną osobę w wierszu.",
  many_sheets: (v) =>
    `Listy są w kilku arkuszach (${v}). Przenieś wszystkich do jednego, a pozostałe usuń lub ukryj.`,
  no_name_column: () => "Żadna kolumna nie zawiera nazwisk. Nazwij ją „Imię i nazwisko”.",
  unclear_columns: (v) =>
    `Nie wiadomo, co zawiera kolumna z „${v}”. Zacznij listę od jednego wiersza nagłówków: Imię i nazwisko, Data urodzenia, Klasa, Gry.`,
  broken_row: (v) =>
    `Wiersz nie pasuje do nagłówka przy „${v}”. Poszukaj zbędnego separatora lub cudzysłowu.`,
  missing_name: (v) => `Obok „${v}” brakuje nazwiska. Dopisz je albo usuń wiersz.`,
  bad_name: (v) =>
    `„${v}” nie wygląda na imię i nazwisko jednej osoby (do 60 znaków). Popraw je albo usuń wiersz.`,
  unclear_name: (v) => `Nie wiadomo, gdzie w „${v}” kończy się nazwisko. Postaw po nim przecinek.`,
  bad_date: (v) =>
    `„${v}” nie jest pełną, możliwą datą urodzenia. Zapisz ją jak 31.01.2015 albo zostaw puste pole.`,
  bad_group: (v) =>
    `„${v}” nie wygląda na klasę ani grupę (do 40 znaków). Wpisz ją jako tekst, np. 4a.`,
  unknown_game: (v) =>
    `„${v}” to nie są znane gry. Do wyboru: ${GAMES.map(({ words }) => words.name).join(", ")}.`,
  bad_tick: (v) => `„${v}” nie znaczy ani tak, ani nie. Wpisz x albo zostaw puste pole.`,
};
