import { englishCount, polishCount, texts } from "../../language";

/** The three answers to "Who plays?". */
export const answers = texts({
  knockout: ["Zwycięzcy grają dalej", "The winners go on"],
  swiss: ["Wszyscy grają w każdej rundzie", "Everybody plays every round"],
  round_robin: ["Każdy gra z każdym", "Everybody meets everybody"],
});

export const answerHints = texts({
  knockout: ["System pucharowy, jak w regulaminie.", "A knockout, as in the regulation."],
  swiss: ["System szwajcarski: nikt nie odpada.", "Swiss: nobody is knocked out."],
  round_robin: ["Dla małej grupy.", "A round robin, for a small group."],
});

export const t = texts({
  whoPlays: ["Kto gra?", "Who plays?"],
  change: ["Zmień, kto gra", "Change who plays"],
  expected: ["Ile mniej więcej osób?", "About how many players?"],
  inAllGames: ["Liczymy, że każdy gra we wszystkie gry.", "If everybody enters every game."],
  inEachCup: [
    (people: string) => `W każdym pucharze: ${people}.`,
    (people: string) => `In each cup: ${people}.`,
  ],
  forEntrants: [
    (people: string) => `Liczymy dla zapisanych: ${people}.`,
    (people: string) => `Worked out for those entered: ${people}.`,
  ],
  games: [
    (least: number, most: number) =>
      `${least < most ? `${least}–` : ""}${polishCount(most, "partia", "partie", "partii")} na osobę`,
    (least: number, most: number) =>
      `${least < most ? `${least}–` : ""}${englishCount(most, "game")} each`,
  ],
  takes: [(time: string) => `około ${time}`, (time: string) => `about ${time}`],
  atTables: [
    (n: number) => `przy ${n} ${n === 1 ? "stole" : "stołach"}`,
    (n: number) => `at ${englishCount(n, "table")}`,
  ],
  atMost: [
    (n: number) => `Najwyżej ${polishCount(n, "osoba", "osoby", "osób")}`,
    (n: number) => `At most ${englishCount(n, "player")}`,
  ],
  rounds: ["Liczba rund", "Number of rounds"],
  suggested: ["Dobierz do liczby osób", "To suit the field"],
  twoPoints: ["Punktacja 2–1–0", "Points as 2–1–0"],
  twoPointsHint: ["Bez połówek, zamiast 1–½–0.", "With no halves, instead of 1–½–0."],

  too_many_players: [
    (most: number, players: number) =>
      `Za dużo osób na ten system: jest ich ${players}, a limit to ${most}.`,
    (most: number, players: number) =>
      `This format takes at most ${most} players, and there are ${players}.`,
  ],
  too_many_rounds: [
    (most: number, players: number) =>
      `Za dużo rund: przy ${players} osobach limit to ${most}, bo potem pary mogłyby się powtarzać.`,
    (most: number, players: number) =>
      `${players} players can have at most ${englishCount(most, "round")}, or pairs might meet twice.`,
  ],
  rounds_not_chosen: [
    (_most: number, _players: number) => "Liczbę rund wybiera się tylko w systemie szwajcarskim.",
    (_most: number, _players: number) => "Only a Swiss cup has a chosen number of rounds.",
  ],
  take: [(setting: string) => `Zmień na: ${setting}`, (setting: string) => `Change to ${setting}`],
  instead: [
    (setting: string) => `Zamiast tego będzie: ${setting}.`,
    (setting: string) => `It will be ${setting} instead.`,
  ],
  drawChanged: ["Zmień i losuj pary", "Change it and draw"],
});
