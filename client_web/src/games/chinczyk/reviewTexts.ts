import { texts } from "../../language";
import type { ChinczykMistake } from "../../net/wire";

export const t = texts({
  luckier: [
    (name: string) => `Więcej szczęścia w rzutach ma ${name}.`,
    (name: string) => `${name} had more luck with the die.`,
  ],
  evenLuck: ["Kostka była sprawiedliwa.", "The die treated both alike."],
  wiser: [
    (name: string) => `Lepiej wybiera pionki ${name}.`,
    (name: string) => `${name} chose pawns better.`,
  ],
  both: [
    (name: string) => `${name} ma więcej szczęścia w rzutach i lepiej wybiera pionki.`,
    (name: string) => `${name} had more luck with the die, and chose pawns better.`,
  ],
  evenSkill: ["Obie strony wybierały równie dobrze.", "Both chose equally well."],
  sums: ["Szansa na wygraną, w punktach na 100", "The chance of winning, in points out of 100"],
  start: ["Na początku", "At the start"],
  luck: ["Szczęście", "Luck"],
  ownRolls: ["własne rzuty", "own rolls"],
  theirRolls: ["rzuty rywala", "rival's rolls"],
  skill: ["Umiejętności", "Skill"],
  ownChoices: ["własne błędy", "own mistakes"],
  theirChoices: ["błędy rywala", "rival's mistakes"],
  end: ["Razem", "Total"],
  finished: ["100 to wygrana, 0 to przegrana.", "100 is a win and 0 a loss."],
  unfinished: [
    "Partii nie dograno, więc suma to szansa w chwili przerwania.",
    "The game was cut short, so the total is the chance at that moment.",
  ],
  costliest: ["Najdroższe wybory", "The costliest choices"],
  flawless: ["Nikt nie popełnił błędu. Brawo!", "Nobody made a mistake. Well done!"],
  cost: [(points: string) => `strata ${points} pkt`, (points: string) => `${points} points lost`],
  rolled: [(die: number) => `Wypadło ${die}.`, (die: number) => `The roll was ${die}.`],
  auto: ["Czas minął, więc wybierał serwer.", "Time ran out, so the server chose."],
});

/** Each is given the numbers of the pawn that moved and of the better one. */
export const reasons = texts<
  Record<ChinczykMistake["why"], (moved: number, better: number) => string>
>({
  missed_capture: [
    (_, better) => `Pionek ${better} mógł zbić pionek rywala.`,
    (_, better) => `Pawn ${better} could have captured.`,
  ],
  missed_home: [
    (_, better) => `Pionek ${better} mógł schować się w domku.`,
    (_, better) => `Pawn ${better} could have got safely home.`,
  ],
  missed_start: [
    (_, better) => `Lepiej było wyprowadzić z bazy pionek ${better}.`,
    (_, better) => `It was better to bring pawn ${better} out of the base.`,
  ],
  walked_into_danger: [
    (moved, better) =>
      `Pionek ${moved} stanął tam, gdzie łatwo go zbić. Lepiej było ruszyć pionek ${better}.`,
    (moved, better) =>
      `Pawn ${moved} stopped where it is easy to capture. Pawn ${better} was the one to move.`,
  ],
  left_in_danger: [
    (_, better) => `Pionkowi ${better} groziło zbicie, a mógł uciec.`,
    (_, better) => `Pawn ${better} was in danger, and could have run away.`,
  ],
  needless_start: [
    (moved, better) =>
      `Pionek ${moved} mógł poczekać w bazie. Lepiej było ruszyć pionek ${better}.`,
    (moved, better) =>
      `Pawn ${moved} could have waited in the base. Pawn ${better} was the one to move.`,
  ],
  other: [
    (moved, better) => `Lepiej było ruszyć pionek ${better}, a nie pionek ${moved}.`,
    (moved, better) => `It was better to move pawn ${better} than pawn ${moved}.`,
  ],
});
