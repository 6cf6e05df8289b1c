import { texts } from "../../language";

export const t = texts({
  count: [
    (present: number, all: number) => `Obecni: ${present} z ${all}`,
    (present: number, all: number) => `${present} of ${all} present`,
  ],
  noneFound: ["Nikt nie pasuje do wyszukiwania.", "Nobody matches the search."],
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
  rename: ["Popraw imię lub nazwisko", "Rename"],
  age: ["Wiek (młodsza osoba zaczyna)", "Age (the younger starts)"],
  aged: [(n: number) => `wiek: ${n}`, (n: number) => `age ${n}`],
  withdraw: ["Wycofaj", "Withdraw"],
  disqualify: ["Zdyskwalifikuj", "Disqualify"],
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
});
