import { texts } from "../language";

export const sheets = texts({
  cards: ["Karty zawodników", "Players' cards"],
  bracket: ["Drabinki", "Brackets"],
  pairings: ["Pary rundy", "A round's pairings"],
  slips: ["Kartki na wynik", "Result slips"],
  names: ["Znajdź swoje nazwisko", "Find your name"],
  rules: ["Zasady", "Rules"],
  protocol: ["Protokół wyników", "Results protocol"],
  diplomas: ["Dyplomy", "Diplomas"],
});

export const t = texts({
  back: ["Panel", "Console"],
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
  noPodium: [
    "Dyplomy za podium pojawią się tutaj, gdy skończy się pierwszy puchar.",
    "The podium's diplomas will appear here once a cup has finished.",
  ],
  allOnPodium: [
    "Wszyscy stoją na podium, więc dyplomy za udział nie są potrzebne.",
    "Everybody is on the podium, so nobody needs a diploma for taking part.",
  ],
  stillPlaying: [
    "Turniej jeszcze trwa: ktoś z dyplomem za udział może jeszcze stanąć na podium.",
    "Play is still going on: somebody with a diploma for taking part may yet reach the podium.",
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
  matches: ["Mecze", "Matches"],
  number: ["Nr", "No."],
  pair: ["Para", "Pair"],
  winner: ["Zwycięstwo", "Winner"],
  remarks: ["Uwagi", "Remarks"],
  ties: [(n: number) => `remisy: ${n}`, (n: number) => `drawn games: ${n}`],
  record: ["Losowania i decyzje", "Draws and rulings"],
  undone: ["cofnięto", "undone"],
  organiser: ["Organizator", "Organiser"],

  which: ["Które dyplomy", "Which diplomas"],
  both: ["Wszystkie", "All"],
  podium: ["Tylko podium", "Podium only"],
  takingPart: ["Tylko za udział", "Taking part only"],
  diploma: ["Dyplom", "Diploma"],
  awardedTo: ["otrzymuje", "awarded to"],
  honour: [
    (rank: number): string => ["Za udział", "Mistrz gry", "II miejsce", "III miejsce"][rank] ?? "",
    (rank: number) => ["For taking part", "Champion", "Second place", "Third place"][rank] ?? "",
  ],
  deed: [
    (rank: number): string =>
      ["za wspólną grę", "za zajęcie I miejsca"][rank] ?? "za znakomitą grę",
    (rank: number) => `for ${["playing", "winning"][rank] ?? "fine play"} in the tournament`,
  ],
});
