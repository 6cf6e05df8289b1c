import { englishCount, texts } from "../../language";

export const t = texts({
  standings: ["Tabela", "Standings"],
  place: ["Miejsce", "Place"],
  placeShort: ["M.", "Pl."],
  player: ["Zawodnik", "Player"],
  points: ["Punkty", "Points"],
  pointsShort: ["Pkt", "Pts"],
  left: ["wycofanie", "withdrawn"],
  disqualified: ["dyskwalifikacja", "disqualified"],
  struckOut: ["wyniki się nie liczą", "results do not count"],
  showAll: [(n: number) => `Pokaż wszystkich (${n})`, (n: number) => `Show all ${n}`],
  showFewer: ["Pokaż tylko czołówkę", "Show only the leaders"],
  tapARow: [
    "Dotknij imienia, aby zobaczyć partie i obliczenia.",
    "Tap a name to see their games and sums.",
  ],
  inOrder: [
    (list: string) => `Przy równych punktach decydują po kolei: ${list}.`,
    (list: string) => `Equal points are parted by, in this order: ${list}.`,
  ],
  sharedPlaces: [
    "Kto odpadł w tej samej rundzie, ma to samo miejsce.",
    "Those who went out in the same round share a place.",
  ],
  equals: [
    (names: string) => `Remis w walce o podium: ${names}.`,
    (names: string) => `Level for the podium: ${names}.`,
  ],
  playOffOrLot: [
    "Sędzia wybierze dogrywkę albo losowanie.",
    "The judge will choose a play-off or a lot.",
  ],
  onlyLot: ["Rozstrzygnie losowanie.", "A lot will decide."],
  member: [
    (name: string, place: string, points: number) =>
      `${name}: ${place}\u00a0miejsce, ${points}\u00a0pkt`,
    (name: string, place: string, points: number) =>
      `${name}: ${place}, ${englishCount(points, "point")}`,
  ],
  teamRule: [
    (best: number) =>
      `Z każdego pucharu liczymy najlepsze miejsca drużyny, najwyżej ${best}. Miejsca 1–8 dają 10, 8, 6, 5, 4, 3, 2 i 1 punkt, a dalsze po 1.`,
    (best: number) =>
      `A team's best places in each cup count, at most ${best}. Places 1–8 give 10, 8, 6, 5, 4, 3, 2 and 1 point, and any other 1.`,
  ],
  finishedOnly: [
    "Turniej trwa: na razie liczą się tylko zakończone puchary.",
    "Play goes on: only the finished cups count so far.",
  ],
  games: ["Partie", "Games"],
  round: ["Runda", "Round"],
  opponent: ["Z kim", "Against"],
  movesFirst: ["pierwszy ruch", "first move"],
  countsForNobody: ["nie liczy się", "does not count"],
  whenLevel: ["Gdy punktów jest po równo", "When points are equal"],
  firstDifference: [
    "Porównujemy te liczby po kolei. Wyżej jest ten, kto pierwszy ma większą.",
    "These numbers are compared in turn. The first one that differs decides, and more is better.",
  ],
  nothingToAdd: ["Na razie nie ma czego dodać.", "There is nothing to add up yet."],
  leftOut: ["nie liczymy", "left out"],
  ownPoints: [
    (round: number) => `runda ${round}: własne punkty`,
    (round: number) => `round ${round}: own points`,
  ],
  aboutOwn: [
    "Za rundę bez partii liczymy własne punkty.",
    "A round without a game counts one's own points.",
  ],
  aboutAdded: [
    (name: string, points: string) =>
      `${name} już nie gra. Opuszczone rundy liczymy tu jak remisy: +${points}.`,
    (name: string, points: string) =>
      `${name} has left. The rounds that they missed count as draws here: +${points}.`,
  ],
  byPlayOff: [
    "Te liczby były równe, więc o miejscu zdecydowała dogrywka albo losowanie.",
    "These numbers were equal, so a play-off or a lot decided the place.",
  ],
});

export const lineKinds = texts({
  pending: ["do rozegrania", "to be played"],
  won: ["wygrana", "won"],
  tied: ["remis", "drawn"],
  lost: ["przegrana", "lost"],
  walkover_won: ["wygrana walkowerem", "won by walkover"],
  walkover_lost: ["przegrana walkowerem", "lost by walkover"],
  bye: ["wolny los", "bye"],
  rest: ["pauza", "rest"],
  sat_out: ["opuszcza rundę", "sits out"],
  missed: ["bez gry", "not played"],
  left: ["po wycofaniu", "after leaving"],
});

export const tieBreakNames = texts({
  median_buchholz: ["Średni Buchholz", "Median Buchholz"],
  buchholz: ["Pełny Buchholz", "Full Buchholz"],
  head_to_head: ["Bezpośrednie partie", "Head to head"],
  sonneborn_berger: ["Sonneborn–Berger", "Sonneborn–Berger score"],
  wins: ["Wygrane", "Wins"],
});

export const tieBreakHeads = texts({
  median_buchholz: ["ŚB", "MB"],
  buchholz: ["PB", "FB"],
  head_to_head: ["BP", "HH"],
  sonneborn_berger: ["SB", "S‑B"],
  wins: ["Wyg", "Won"],
});

export const tieBreaksExplained = texts({
  median_buchholz: [
    "Jak mocni byli rywale? Dodajemy ich punkty, ale bez najlepszego i najsłabszego wyniku.",
    "How strong were the opponents? Add up their points, but leave out the highest and the lowest.",
  ],
  buchholz: ["Dodajemy punkty wszystkich rywali.", "Add up the points of all the opponents."],
  head_to_head: [
    "Dodajemy punkty zdobyte w partiach z tymi, którzy mają tyle samo punktów.",
    "Add up the points won against those who have the same number of points.",
  ],
  sonneborn_berger: [
    "Wygrana z kimś mocnym jest warta więcej. Wynik każdej partii mnożymy przez punkty rywala i dodajemy.",
    "Beating somebody strong is worth more. Multiply each game's points by that opponent's points, and add up.",
  ],
  wins: [
    "Liczymy wygrane partie. Wolny los i walkower się nie liczą.",
    "Count the games won. A bye or a walkover does not count.",
  ],
});

export const teamTables = texts({
  group: ["Klasyfikacja klas", "The class table"],
  school: ["Klasyfikacja szkół", "The school table"],
});

export const teamKinds = texts({ group: ["Klasa", "Class"], school: ["Szkoła", "School"] });
