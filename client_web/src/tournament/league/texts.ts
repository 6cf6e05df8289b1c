import { texts } from "../../language";

export const t = texts({
  rounds: ["Rundy", "Rounds"],
  pairing: ["Trwa kojarzenie par następnej rundy…", "The next round is being paired…"],
  crossTable: ["Tabela krzyżowa", "Cross-table"],
  number: ["Numer wiersza", "Row number"],
  numberShort: ["Nr", "No."],
  roundShort: [(n: number) => `${n}. r.`, (n: number) => `Rd ${n}`],
  against: [(row: number) => `nr ${row}`, (row: number) => `v ${row}`],
  walkover: ["wo", "w/o"],
  bye: ["wolny", "bye"],
  aboutRounds: [
    "W kratce są punkty z tej rundy i numer wiersza rywala; „wo” to walkower.",
    "A cell has that round's points and the number of the opponent's row; “w/o” is a walkover.",
  ],
  aboutGrid: [
    "W kratce są punkty zdobyte z osobą, która ma numer tej kolumny; „wo” to walkower.",
    "A cell has the points won against the player with that column's number; “w/o” is a walkover.",
  ],
  aboutVoid: ["Wynik w nawiasie się nie liczy.", "A result in brackets does not count."],
  tapACell: ["Dotknij kratki, aby znaleźć rywala.", "Tap a cell to find the opponent."],
});

/** Who has no match in a round, and why. */
export const withoutAMatch = texts({
  bye: ["Wolny los", "Bye"],
  rest: ["Pauzuje", "Resting"],
  sat_out: ["Opuszcza rundę", "Sitting out"],
});
