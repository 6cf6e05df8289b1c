import { texts } from "../../language";

export const t = texts({
  cup: ["Puchar", "Cup"],
  round: ["Runda", "Round"],
  allRounds: ["Wszystkie rundy", "All rounds"],
  table: ["Stół", "Table"],
  match: ["Mecz", "Match"],
  player: ["Zawodnik", "Player"],
  opponent: ["Przeciwnik", "Opponent"],
  game: ["Gra", "Game"],
  result: ["Wynik", "Result"],
  online: ["telefon", "phone"],
  starts: ["zaczyna", "starts"],
  signature: ["podpis", "signature"],
  tick: ["Zaznacz, kto wygrał, i oddaj sędziemu.", "Tick the winner, and hand this to the judge."],
  byes: [(names: string) => `Wolny los: ${names}`, (names: string) => `Bye: ${names}`],
  noTables: [
    "Para dostaje stół, gdy runda wystartuje i stół jest wolny. Brakujące numery wpisz ręcznie.",
    "A pair gets its table once the round has started and a table is free. Write in the missing numbers.",
  ],
  noSlips: [
    "W tej rundzie nie został żaden mecz do rozegrania przy stole.",
    "This round has no match left to play at a table.",
  ],
  nobodyPlays: ["Wszystkie mecze są już rozegrane.", "All the matches have been played."],
});
