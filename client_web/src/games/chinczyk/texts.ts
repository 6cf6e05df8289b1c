import { texts } from "../../language";
import type { Games } from "../../net/wire";
import { TRACK } from "./layout";

export const t = texts({
  name: ["Chińczyk", "Chińczyk"],
  tagline: ["Pionki, kostka i wyścig do domku", "Ludo: a race home for two to four"],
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
  leaves: [(name: string) => `${name} opuszcza grę`, (name: string) => `${name} leaves the game`],
  place: [
    (n: number) => `${n}. miejsce`,
    (n: number) => `${["1st", "2nd", "3rd", "4th"][n - 1]} place`,
  ],
  allHome: [
    (name: string) => `${name} ma wszystkie pionki w domku`,
    (name: string) => `${name} has every pawn home`,
  ],
  timedOut: [
    (name: string) => `${name} odpada za opuszczone kolejki`,
    (name: string) => `${name} is out for missing turns`,
  ],
  out: ["poza grą", "out"],
  noOdds: [
    "Klasyczny chińczyk nie ma dokładnych szans ani analizy: jest w nim za dużo pozycji, by je policzyć.",
    "The classic game has no exact odds and no review: it has too many positions to work out.",
  ],
  missed: [
    (n: number, most: number) => `opuszczone kolejki: ${n} z ${most}`,
    (n: number, most: number) => `missed turns: ${n} of ${most}`,
  ],
  missedShort: [
    (n: number, most: number) => `opuszcza ${n}/${most}`,
    (n: number, most: number) => `missed ${n}/${most}`,
  ],

  version: ["Wersja gry", "The version"],
  regulation: ["Turniejowy", "Tournament"],
  regulationHint: ["według regulaminu", "by the regulation"],
  classic: ["Klasyczny", "Classic"],
  forFamily: ["dla 2–4 osób", "for 2 to 4"],
  forTwo: ["jak w domu", "as at home"],
  howMany: ["Ile osób gra?", "How many play?"],
  players: [(n: number) => `${n} osoby`, (n: number) => `${n} players`],
  pawns: [(n: number) => `po ${n} pionki`, (n: number) => `${n} pawns each`],
  short: ["Krótka gra: po 2 pionki", "A short game: 2 pawns each"],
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
  takenFrom: [
    (pawn: number, name: string) => `Bicie! ${name} traci pionek ${pawn}, który wraca do bazy.`,
    (pawn: number, name: string) => `A capture! ${name}'s pawn ${pawn} goes back to its base.`,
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

/** Nothing plays the classic game perfectly. */
export const classicBots = texts({
  easy: ["łatwy", "easy"],
  perfect: ["sprytny", "clever"],
});

export const refusals = texts<Record<Games["chinczyk"]["refusal"], string>>({
  must_roll: ["Najpierw rzuć kostką.", "Roll the die first."],
  must_move: ["Najpierw przesuń pionek.", "Move a pawn first."],
  pawn_bound: ["Po szóstce idzie ten sam pionek.", "After a six, the same pawn moves on."],
});

export const endings = texts({
  home: ["Wszystkie pionki w domku.", "Every pawn is home."],
});
