import { texts } from "../../language";

export const t = texts({
  ask: ["Zagraj jeszcze", "Play another game"],
  hint: [
    "Dla zabawy, poza pucharem. Na mecz w pucharze zawołamy Cię i tak.",
    "For fun, outside the cup. You will still be called to any cup match.",
  ],
  only: ["Tylko:", "Only:"],
  searching: ["Szukamy dla Ciebie przeciwnika…", "Looking for an opponent…"],
  stop: ["Już nie czekam", "Stop waiting"],
  against: [
    (game: string, name: string) => `${game}. Twój przeciwnik: ${name}`,
    (game: string, name: string) => `${game}, against ${name}`,
  ],
  toBoard: ["Do planszy", "Go to the board"],
  goTo: [(table: number) => `Idź do stołu ${table}`, (table: number) => `Go to table ${table}`],
  doneAndMore: ["Koniec, gram dalej", "Finished, another game"],
  done: ["Koniec, dziękuję", "Finished, no more"],
});
