import { texts } from "../../../language";

export const t = texts({
  board: ["Plansza do chińczyka", "Chińczyk board"],
  roll: ["Rzuć kostką", "Roll the die"],
  pick: ["Wybierz pionek.", "Choose a pawn."],
  again: ["Szóstka: jeszcze jeden rzut.", "A six: another roll."],
  bound: [
    (n: number) => `Po szóstce idzie dalej tylko pionek ${n}.`,
    (n: number) => `After a six, only pawn ${n} moves on.`,
  ],
  needOpening: ["Z bazy wychodzi się po wyrzuceniu 1 lub 6.", "A 1 or a 6 brings a pawn out."],
  needSix: ["Z bazy wychodzi się szóstką.", "A 6 brings a pawn out."],
  attempt: [
    (n: number, most: number) => `Próba ${n} z ${most}.`,
    (n: number, most: number) => `Try ${n} of ${most}.`,
  ],
  movesItself: ["Pionek idzie sam.", "The pawn moves by itself."],
  youCapture: ["Zbijasz pionek!", "You capture a pawn!"],
  takes: [(name: string) => `${name} zbija pionek!`, (name: string) => `${name} captures a pawn!`],
  takesYours: [
    (name: string) => `${name} zbija Twój pionek!`,
    (name: string) => `${name} captures your pawn!`,
  ],
  yourPlace: [
    (n: number): string => (n > 1 ? `Masz ${n}. miejsce!` : "Wygrywasz!"),
    (n: number) => (n > 1 ? `You are number ${n}!` : "You win!"),
  ],
  youAreOut: ["Już nie grasz", "You are out"],
  tooManyMissed: ["Za dużo opuszczonych kolejek.", "You missed too many turns."],
  othersPlayOn: ["Reszta gra dalej.", "The others play on."],
  newGame: ["Nowa gra", "New game"],
  capture: ["Bicie!", "Got you!"],
  home: ["W domku!", "Home!"],
});

/** Why a pawn cannot play a roll. */
export const obstacles = texts({
  start: ["Na polu startowym stoi już Twój pionek.", "A pawn of yours is on the start square."],
  own: [
    (n: number) => `Pionek ${n} nie może stanąć na Twoim pionku.`,
    (n: number) => `Pawn ${n} cannot land on a pawn of yours.`,
  ],
  overshoots: [
    (n: number) => `Za dużo oczek: pionek ${n} minąłby koniec domku.`,
    (n: number) => `Too many pips: pawn ${n} would pass the end of its home.`,
  ],
});
