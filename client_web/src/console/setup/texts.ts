import { texts } from "../../language";

export const t = texts({
  create: ["Nowy turniej", "New tournament"],
  name: ["Nazwa turnieju", "Tournament name"],
  defaultName: ["Turniej gier planszowych", "Board-game tournament"],
  options: ["Zasady i ustawienia", "Rules and options"],
  pace: ["Prowadzenie", "Who runs it"],
  judged: ["Z sędzią", "With a judge"],
  judgedHint: [
    "Sędzia rozpoczyna każdą rundę i przyznaje walkowery. Dopóki nikogo nie zaprosisz, sędziujesz Ty.",
    "The judge starts each round and awards walkovers. You are the judge until you name one.",
  ],
  unjudged: ["Bez sędziego", "By itself"],
  unjudgedHint: [
    "Mecz rusza, gdy tylko znana jest para.",
    "Each match is called as soon as its players are known.",
  ],
  playingOn: ["Partie dodatkowe", "Playing on"],
  playingOnHint: [
    "Kto odpadł albo czeka, może grać dalej, poza pucharem.",
    "Whoever is out, or waits, may play more games outside the cup.",
  ],
  readyLimit: ["Ogranicz czas na zgłoszenie się do meczu", "Limit the time to get ready"],
  readyMinutes: ["Liczba minut od wezwania", "Minutes from the call"],
  listed: ["Widoczny na stronie głównej", "Show on the home page"],
  listedHint: [
    "Każdy, kto otworzy adres serwera, zobaczy turniej i może się zapisać.",
    "Anyone who opens the server's address sees the tournament and can enter.",
  ],
  preset: [
    "Zasady z regulaminu są już ustawione. Do losowania można je zmienić.",
    "The regulation's rules are preset. You can change them until the draw.",
  ],
  submit: ["Utwórz turniej", "Create the tournament"],
  venue: ["Gdzie gramy", "Where it is played"],
  tablesOnly: [
    (game: string) =>
      `${game}: tylko przy stołach. Na tym komputerze brakuje biblioteki potrzebnej do gry na telefonach.`,
    (game: string) =>
      `${game}: at real tables only. This computer lacks a library that the online game needs.`,
  ],
  categories: ["Kategorie: według klas, roczników albo płci", "Categories: by class, year or sex"],
  startsAt: ["Godzina startu (nieobowiązkowa)", "Start time (optional)"],
  startsAtHint: [
    "O tej godzinie pary wylosują się same spośród obecnych.",
    "At that time the draw makes itself, among those who have checked in.",
  ],
  tableCount: ["Liczba stołów", "Number of tables"],
  deviceCount: ["Liczba tabletów", "Number of tablets"],
  whoFinds: ["Kto znajdzie turniej", "Who can find it"],
  chooseOne: ["Wybierz jedną z tych dwóch możliwości.", "Choose one of these two."],
  unlisted: ["Tylko z kodem lub linkiem", "Only with its code or link"],
  unlistedHint: [
    "Ani turnieju, ani jego partii nie ma na żadnej liście.",
    "Neither it nor its games appear on any list.",
  ],
  shortNames: ["Skracaj nazwiska na publicznych ekranach", "Shorten surnames on public screens"],
  shortNamesHint: ["„Łucja Ż.” zamiast „Łucja Żółć”.", "“Łucja Ż.” for “Łucja Żółć”."],
});
