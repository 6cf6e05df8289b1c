import { texts } from "../../language";

export const t = texts({
  add: ["Dodaj osoby", "Add people"],
  readAgain: ["Wczytaj listę ponownie", "Read the list again"],
  paste: ["Wklej listę: jedna osoba w wierszu", "Paste a list: one person a line"],
  pasteHint: [
    "Możesz skopiować całe kolumny z Excela, także z klasą i datą urodzenia.",
    "You can copy whole columns from Excel, with the class and date of birth too.",
  ],
  pasted: ["Wklejona lista", "The pasted list"],
  file: ["Albo wybierz plik (Excel, CSV, ODS)", "Or choose a file (Excel, CSV, ODS)"],
  fromFile: ["Wczytaj z Excela", "From an Excel file"],
  otherFile: ["Inny plik", "Another file"],
  pasteInstead: ["Wklej listę", "Paste a list"],
  reading: ["Wczytywanie listy…", "Reading the list…"],
  found: [(n: number) => `Odczytane osoby: ${n}`, (n: number) => `People read: ${n}`],
  gone: [(n: number) => `Brakujące: ${n}`, (n: number) => `Missing: ${n}`],
  stale: [
    "W turnieju coś się właśnie zmieniło. Nowy podgląd pokazuje, co zostało do zapisania.",
    "Something has just changed in the tournament. The new preview shows what is left to save.",
  ],

  storeUncounted: ["Dodaj do listy", "Add to the list"],
  store: [(n: number) => `Dodaj do listy (${n})`, (n: number) => `Add ${n} to the list`],
  toAdd: [(n: number) => `dodaj ${n}`, (n: number) => `add ${n}`],
  toChange: [(n: number) => `zmień ${n}`, (n: number) => `change ${n}`],
  toRemove: [(n: number) => `usuń ${n}`, (n: number) => `remove ${n}`],
  nothingToDo: ["Nie ma nic do zmiany", "Nothing to change"],
  markPresent: ["Te osoby już są na sali", "These people are here already"],
  markNewPresent: ["Nowe osoby już są na sali", "The new people are here already"],

  sheets: ["Arkusze", "Sheets"],
  confirmSheets: ["Wczytaj zaznaczone arkusze", "Read the ticked sheets"],
  columns: ["Kolumny", "Columns"],
  column: [(letter: string) => `Kolumna ${letter}`, (letter: string) => `Column ${letter}`],
  confirmColumns: ["Kolumny się zgadzają", "The columns are right"],
  guess: ["domysł", "a guess"],
  willStore: [(list: string) => `Zapiszemy: ${list}.`, (list: string) => `Stored: ${list}.`],
  willNotStore: [
    (list: string) => `Nie zapiszemy: ${list}.`,
    (list: string) => `Not stored: ${list}.`,
  ],
  yearOnly: ["tylko rok", "only the year"],
  onlyNeeded: [
    "Zapisujemy tylko to, czego potrzebują kategorie i zasady gier.",
    "Only what the categories and the games' rules need is stored.",
  ],
  nameOrder: ["Kolejność", "Order of names"],
  firstNameFirst: ["imię, potem nazwisko", "first name, then surname"],
  surnameFirst: ["nazwisko, potem imię", "surname, then first name"],
  dateOrder: ["Zapis daty", "Order in dates"],
  dmy: ["dzień, miesiąc, rok", "day, month, year"],
  mdy: ["miesiąc, dzień, rok", "month, day, year"],
  ymd: ["rok, miesiąc, dzień", "year, month, day"],
  ydm: ["rok, dzień, miesiąc", "year, day, month"],

  toMend: [
    (n: number) => `Wiersze do poprawienia albo pominięcia: ${n}`,
    (n: number) => `Rows to mend or leave out: ${n}`,
  ],
  leaveAllOut: [(n: number) => `Pomiń wszystkie (${n})`, (n: number) => `Leave all ${n} out`],
  toCheck: [(n: number) => `Do sprawdzenia: ${n}`, (n: number) => `To check: ${n}`],
  inRow: [(n: number) => `Wiersz ${n}`, (n: number) => `Row ${n}`],
  aboveHeader: [
    (text: string) => `„${text}” stoi nad nagłówkiem. Czy to uczestnik?`,
    (text: string) => `“${text}” stands above the header. Is it a player?`,
  ],
  acceptAs: [(name: string) => `Dodaj jako „${name}”`, (name: string) => `Add as “${name}”`],
  isPerson: [
    (name: string) => `Czy „${name}” to jedna osoba?`,
    (name: string) => `Is “${name}” one person?`,
  ],
  yesPerson: ["Tak, to osoba", "Yes, a person"],
  isSame: [
    (row: string, entry: string) => `Czy ${row} to ta sama osoba co ${entry} z turnieju?`,
    (row: string, entry: string) => `Is ${row} the same person as ${entry} in the tournament?`,
  ],
  guessSame: ["Przyjmujemy, że tak.", "We guess so."],
  guessOther: ["Przyjmujemy, że nie.", "We guess not."],
  same: ["Ta sama osoba", "The same person"],
  other: ["Inna osoba", "Somebody else"],
  unread: [
    (name: string, cells: string) => `${name}: nie rozumiemy wpisu „${cells}”, więc go pomijamy.`,
    (name: string, cells: string) => `${name}: “${cells}” is not understood, and is passed over.`,
  ],
  repeated: [
    (names: string, n: number) =>
      `Powtarzające się nazwiska (${n}): ${names}. Każdy wiersz to osobne zgłoszenie.`,
    (names: string, n: number) =>
      `Repeated names (${n}): ${names}. Each row becomes its own entry.`,
  ],
  skippedRows: [
    (rows: string, n: number) => `Pominięte wiersze (${n}): ${rows}`,
    (rows: string, n: number) => `Skipped rows (${n}): ${rows}`,
  ],
  quoted: [(text: string) => `„${text}”`, (text: string) => `“${text}”`],

  inCups: ["Osoby z tej listy w pucharach", "People of this list in each cup"],
  noCup: ["bez pucharu", "in no cup"],
  everybodyTo: [
    (game: string) => `${game}: puchar dla całej listy`,
    (game: string) => `${game}: one cup for the whole list`,
  ],
  byCategory: ["nie, według kategorii", "no, by category"],
  show: ["Pokaż", "Show"],

  preview: ["Podgląd listy", "Preview of the list"],
  search: ["Szukaj na liście", "Search the list"],
  noneFound: ["Żaden wiersz nie pasuje.", "No row matches."],
  showMore: [(n: number) => `Pokaż więcej (${n})`, (n: number) => `Show more (${n})`],
  andMore: [(n: number) => `…i jeszcze ${n}`, (n: number) => `…and ${n} more`],
  row: ["Wiersz", "Row"],
  actions: ["Działania", "Actions"],
  edit: ["Popraw", "Edit"],
  leaveOut: ["Pomiń", "Leave out"],
  isAPerson: ["To osoba", "It is a person"],
  bringBack: ["Przywróć", "Put back"],
  save: ["Zapisz wiersz", "Save the row"],
  notPlaying: ["nie gra", "does not play"],
  who: ["Kto to jest?", "Who is this?"],
  somebodyNew: ["nowa osoba", "somebody new"],
  hasPhone: ["ma telefon", "has a phone"],
  noPhone: ["bez telefonu", "no phone"],
  approved: ["zgłoszenie przyjęte", "entry approved"],
  f: ["dziewczynka", "girl"],
  m: ["chłopiec", "boy"],

  missing: [
    (n: number) => `Są w turnieju, a nie ma ich na tej liście: ${n}`,
    (n: number) => `In the tournament, but not on this list: ${n}`,
  ],
  missingHint: [
    "Zostaną w turnieju, chyba że zaznaczysz ich do usunięcia.",
    "They stay in the tournament, unless you tick them for removal.",
  ],
  remove: [(name: string) => `Usuń: ${name}`, (name: string) => `Remove ${name}`],
  removeAll: [(n: number) => `Usuń wszystkich (${n})`, (n: number) => `Remove all ${n}`],
  drawnStays: [
    (name: string) => `${name}: już po losowaniu, można tylko wycofać`,
    (name: string) => `${name}: already drawn, and can only be withdrawn`,
  ],
});

export const meanings = texts({
  name: ["Imię i nazwisko", "Name"],
  first: ["Imię", "First name"],
  last: ["Nazwisko", "Surname"],
  group: ["Klasa", "Class"],
  born: ["Data urodzenia", "Born"],
  year: ["Rok urodzenia", "Year of birth"],
  school: ["Szkoła", "School"],
  sex: ["Płeć", "Sex"],
  category: ["Kategoria", "Category"],
  no_phone: ["Bez telefonu", "No phone"],
  has_phone: ["Ma telefon", "Has a phone"],
  games: ["Gry", "Games"],
  text: ["Inna informacja", "Other detail"],
  ordinal: ["Numer wiersza", "Row number"],
  unused: ["Nie używaj", "Do not use"],
});

export const skips = texts({
  title: ["tytuł", "a title"],
  header: ["nagłówek", "a header"],
  heading: ["śródtytuł", "a subheading"],
  label: ["to nie osoba", "not a person"],
  note: ["uwaga albo suma", "a note or a total"],
  repeat: ["ta osoba jest już wyżej", "listed above"],
  left_out: ["pominięty", "left out"],
});

/** The kinds of rows that the table can be narrowed to. */
export const kinds = texts({
  all: ["Wszystkie", "All"],
  bad: ["Błędne", "Bad"],
  new: ["Nowe", "New"],
  changed: ["Zmienione", "Changed"],
  unchanged: ["Bez zmian", "Unchanged"],
  misfit: ["Kłopot z kategorią", "Category unclear"],
  skipped: ["Pominięte", "Skipped"],
});

export const states = texts({
  bad: ["do poprawienia", "to mend"],
  new: ["nowa osoba", "new"],
  changed: ["zmiana", "changed"],
  unchanged: ["bez zmian", "unchanged"],
});

export const misfitNotes = texts({
  none: ["nie pasuje do żadnej kategorii", "fits no category"],
  two: ["pasuje do dwóch kategorii", "fits two categories"],
  drawn: ["kategoria już rozlosowana", "category already drawn"],
});

export const misfitWarnings = texts({
  none: [
    (games: string, n: number) =>
      `${games}: osoby, które nie pasują do żadnej kategorii (${n}), trafią do pucharu podanego w ich wierszu.`,
    (games: string, n: number) =>
      `${games}: those who fit no category (${n}) enter the cup that their row shows.`,
  ],
  two: [
    (games: string, n: number) =>
      `${games}: osoby, które pasują do dwóch kategorii (${n}), trafią do pierwszej z nich.`,
    (games: string, n: number) => `${games}: those who fit two categories (${n}) enter the first.`,
  ],
  drawn: [
    (games: string, n: number) =>
      `${games}: osoby, których kategoria jest już rozlosowana (${n}), nie trafią do pucharu. Sędzia może je potem dopisać jako spóźnione.`,
    (games: string, n: number) =>
      `${games}: those whose category is already drawn (${n}) enter no cup. A judge can then give them a late entry.`,
  ],
});
