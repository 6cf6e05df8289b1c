import { texts } from "../../language";
import type { Games } from "../../net/wire";
import { TRACK } from "./layout";

export const t = texts({
  name: ["Chińczyk", "Chińczyk"],
  tagline: [
    "Dwa pionki, jedna kostka, wyścig do domku",
    "Ludo for two: a race home with two pawns",
  ],
  pawn: [(n: number) => `Pionek ${n}`, (n: number) => `Pawn ${n}`],
  where: [
    (progress: number): string =>
      progress === 0 ? "w bazie" : progress > TRACK ? "w domku" : `pole ${progress} z ${TRACK}`,
    (progress: number) =>
      progress === 0
        ? "in the base"
        : progress > TRACK
          ? "at home"
          : `square ${progress} of ${TRACK}`,
  ],
  rolled: [
    (name: string, die: number) => `${name} wyrzuca ${die}`,
    (name: string, die: number) => `${name} rolls ${die}`,
  ],
  youRolled: [(die: number) => `Wyrzucasz ${die}`, (die: number) => `You roll ${die}`],
  noMove: ["brak ruchu", "no move"],
  auto: ["czas minął, gra serwer", "out of time, played by the server"],
  captures: ["bicie!", "a capture!"],
  bound: [
    (n: number) => `Po szóstce idzie dalej tylko pionek ${n}.`,
    (n: number) => `After a six, only pawn ${n} moves on.`,
  ],
  needOpening: ["Z bazy wychodzi się po wyrzuceniu 1 lub 6.", "A 1 or a 6 brings a pawn out."],
  missed: [
    (n: number, most: number) => `opuszczone kolejki: ${n} z ${most}`,
    (n: number, most: number) => `missed turns: ${n} of ${most}`,
  ],

  six: ["Rzut po szóstce", "The roll after a six"],
  "same-pawn": ["Ten sam pionek", "The same pawn"],
  samePawnHint: [
    "Według regulaminu. Po 6 i 3 jeden pionek idzie o 9 pól.",
    "By the regulation. After 6 and 3, one pawn moves 9 squares.",
  ],
  "any-pawn": ["Dowolny pionek", "Either pawn"],
  anyPawnHint: [
    "Po 6 i 3 jeden pionek może iść o 6, a drugi o 3.",
    "After 6 and 3, one pawn may move 6 and the other 3.",
  ],
  afterSix: [(which: string) => `Po szóstce: ${which}`, (which: string) => `After a six: ${which}`],
  timer: ["Limit czasu na decyzję", "Limit the time to decide"],
  seconds: ["Sekund na decyzję", "Seconds a decision"],
  perDecision: [(n: number) => `${n} s na decyzję`, (n: number) => `${n} s a decision`],
  noTimer: ["bez limitu czasu", "no time limit"],
});

/** Why a pawn cannot play a roll. */
export const obstacles = texts({
  start: ["Pole startowe zajmuje Twój drugi pionek.", "Your other pawn is on the start square."],
  own: [
    (n: number) => `Pionek ${n} nie może stanąć na Twoim drugim pionku.`,
    (n: number) => `Pawn ${n} cannot land on your other pawn.`,
  ],
  overshoots: [
    (n: number) => `Za dużo oczek: pionek ${n} minąłby koniec domku.`,
    (n: number) => `Too many pips: pawn ${n} would pass the end of its home.`,
  ],
});

/** For a screen reader alone. */
export const spoken = texts({
  to: [
    (at: number): string => (at > TRACK ? `na pole ${at - TRACK} w domku` : `na pole ${at}`),
    (at: number) => (at > TRACK ? `to home square ${at - TRACK}` : `to square ${at}`),
  ],
  youMove: [
    (pawn: number, to: string) => `Przesuwasz pionek ${pawn} ${to}.`,
    (pawn: number, to: string) => `You move pawn ${pawn} ${to}.`,
  ],
  moves: [
    (name: string, pawn: number, to: string) => `${name} przesuwa pionek ${pawn} ${to}.`,
    (name: string, pawn: number, to: string) => `${name} moves pawn ${pawn} ${to}.`,
  ],
  taken: [
    (pawn: number) => `Bicie! Zbity pionek ${pawn} wraca do bazy.`,
    (pawn: number) => `A capture! The other side's pawn ${pawn} goes back to its base.`,
  ],
  yoursTaken: [
    (pawn: number) => `Bicie! Twój pionek ${pawn} wraca do bazy.`,
    (pawn: number) => `A capture! Your pawn ${pawn} goes back to its base.`,
  ],
  auto: ["Czas minął, więc zagrał serwer.", "Time ran out, so the server played."],
  withCapture: ["z biciem", "capturing"],
  pawnOf: [
    (name: string, pawn: number) => (name ? `${name}, pionek ${pawn}` : `Twój pionek ${pawn}`),
    (name: string, pawn: number) => (name ? `${name}, pawn ${pawn}` : `Your pawn ${pawn}`),
  ],
  yourSquare: [(n: number) => `Twoje pole ${n}`, (n: number) => `your square ${n}`],
});

export const bots = texts({
  easy: ["łatwy", "easy"],
  perfect: ["bezbłędny", "perfect"],
});

export const refusals = texts<Record<Games["chinczyk"]["refusal"], string>>({
  must_roll: ["Najpierw rzuć kostką.", "Roll the die first."],
  must_move: ["Najpierw przesuń pionek.", "Move a pawn first."],
  pawn_bound: ["Po szóstce idzie ten sam pionek.", "After a six, the same pawn moves on."],
});

export const endings = texts({
  home: ["Oba pionki w domku.", "Both pawns are home."],
});
