import { texts } from "../language";

export const sheets = texts({
  cards: ["Karty zawodników", "Players' cards"],
  bracket: ["Drabinki", "Brackets"],
  pairings: ["Pary rundy", "A round's pairings"],
  slips: ["Kartki na wynik", "Result slips"],
  names: ["Znajdź swoje nazwisko", "Find your name"],
  standings: ["Tabele i miejsca", "Standings and places"],
  cross: ["Tabele krzyżowe", "Cross-tables"],
  rules: ["Zasady", "Rules"],
  protocol: ["Protokół wyników", "Results protocol"],
  diplomas: ["Dyplomy", "Diplomas"],
});

export const t = texts({
  print: ["Drukuj", "Print"],
  judgesOnly: [
    "Ten wydruk jest tylko dla organizatora i sędziów. Otwórz go na urządzeniu, na którym prowadzisz turniej.",
    "This printout is only for the organiser and the judges. Open it on the device from which you run the tournament.",
  ],
  noCards: [
    "Karty pojawią się tutaj, gdy na liście będzie pierwsza osoba.",
    "The cards will appear here once somebody is on the list.",
  ],
  notDrawn: [
    "Ten wydruk będzie gotowy po losowaniu par.",
    "This printout will be ready once the pairs are drawn.",
  ],
  noBracket: [
    "Drabinka będzie gotowa po losowaniu par w pucharze, w którym przegrany odpada.",
    "A bracket will be ready once the pairs are drawn in a knockout cup.",
  ],
  noStandings: [
    "Tabela będzie gotowa po losowaniu par, a w systemie pucharowym po finale.",
    "The standings will be ready after the draw, or in a knockout after its final.",
  ],
  noCrossTable: [
    "Tabela krzyżowa będzie gotowa po losowaniu par w pucharze, w którym nikt nie odpada.",
    "A cross-table will be ready after the draw of a Swiss or round-robin cup.",
  ],

  scan: ["Zeskanuj albo wejdź na", "Scan, or go to"],
  joinCode: ["Kod turnieju", "Tournament code"],
  cardCode: ["Kod karty", "Card code"],
  keep: [
    "Ta karta jest tylko Twoja. Nie pokazuj jej innym.",
    "This card is yours. Keep it to yourself.",
  ],
  asOf: [(time: string) => `Stan: ${time}`, (time: string) => `As of ${time}`],

  unfinished: [
    "Puchar jeszcze trwa: wyniki nie są ostateczne.",
    "The cup is still under way: these results are not final.",
  ],
  places: ["Miejsca", "Places"],
  matches: ["Mecze", "Matches"],
  number: ["Nr", "No."],
  pair: ["Para", "Pair"],
  winner: ["Zwycięstwo", "Winner"],
  remarks: ["Uwagi", "Remarks"],
  ties: [(n: number) => `remisy: ${n}`, (n: number) => `drawn games: ${n}`],
  record: ["Losowania i decyzje", "Draws and rulings"],
  undone: ["cofnięto", "undone"],
  organiser: ["Organizator", "Organiser"],
});
