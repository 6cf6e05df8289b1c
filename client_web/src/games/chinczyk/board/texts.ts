import { texts } from "../../../language";

export const t = texts({
  board: ["Plansza do chińczyka", "Chińczyk board"],
  roll: ["Rzuć kostką", "Roll the die"],
  pick: ["Wybierz pionek.", "Choose a pawn."],
  again: ["Szóstka: jeszcze jeden rzut.", "A six: another roll."],
  capture: ["Bicie!", "Got you!"],
  home: ["W domku!", "Home!"],
});
