/** The tournament's texts that several screens share. */
import { language, texts } from "../../language";
import type { MatchView } from "../../net/wire";

export const terms = texts({
  extraGame: ["Partia dodatkowa", "Extra game"],
  called: ["Twój mecz czeka!", "Your match is ready!"],
  referee: ["Sędziuj na tym telefonie", "Referee on this phone"],
  whoWon: ["Kto wygrał?", "Who won?"],
  tie: ["Remis", "A draw"],
  confirm: ["Potwierdź", "Confirm"],
  out: [
    "To już koniec Twojej gry. Dziękujemy! Zostań i kibicuj.",
    "You are out. Thanks for playing! Stay and cheer.",
  ],
  match: [(n: number) => `Mecz ${n}`, (n: number) => `Match ${n}`],
  winnerOf: [(n: number) => `Zwycięzca meczu ${n}`, (n: number) => `Winner of match ${n}`],
  round: [(n: number) => `Runda ${n}`, (n: number) => `Round ${n}`],
  preliminary: ["Runda wstępna", "Preliminary round"],
  final: ["Finał", "Final"],
  finalRepeat: [(n: number) => `Finał, powtórka ${n}`, (n: number) => `Final, replay ${n}`],
  playOff: [
    (n: number) => (n > 1 ? `Dogrywka ${n}` : "Dogrywka"),
    (n: number) => (n > 1 ? `Play-off ${n}` : "Play-off"),
  ],
  nobody: ["Nikt", "Nobody"],
  champion: ["Mistrz gry", "Champion"],
  rank: [
    (n: number) => `${n > 3 ? `${n}.` : "I".repeat(n)} miejsce`,
    (n: number): string => ["First", "Second", "Third"][n - 1] ?? `${ordinal(n)} place`,
  ],
  cups: ["Puchary", "Cups"],
  podium: ["Podium", "Podium"],
  table: [(n: number) => `Stół ${n}`, (n: number) => `Table ${n}`],
  venueOnline: ["Na telefonach", "Online"],
  venueTable: ["Przy stołach", "At real tables"],
  onBreak: ["Przerwa", "Break"],
  startsAt: [(time: string) => `Start: ${time}`, (time: string) => `Starts ${time}`],
  judge: ["Sędzia Główny", "Head judge"],
  console: ["Panel", "Console"],
});

export const cupStatuses = texts({
  entries: ["Trwają zapisy", "Taking entries"],
  running: ["W toku", "Under way"],
  tied: ["W toku", "Under way"],
  finished: ["Zakończony", "Finished"],
});

const remarks = texts({
  called: ["wezwanie", "called"],
  playing: ["na żywo", "live"],
  walkover: ["walkower", "walkover"],
  tie_break: ["remis w partii rozstrzygającej", "draw odds"],
  lot: ["losowanie", "by lot"],
  ruling: ["decyzja sędziego", "ruling"],
});

const englishOrdinals = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(n: number): string {
  return n + (language.value === "pl" ? "." : (ENDINGS[englishOrdinals.select(n)] ?? "th"));
}

/** Only the winner of a whole cup is its Champion. */
export function rankName(rank: number, ofCup = true): string {
  return rank === 1 && ofCup ? terms.champion : terms.rank(rank);
}

/** A match that waits, or that was simply played, needs no remark. */
export function matchRemark({ status, outcome }: MatchView): string {
  if (!outcome) return status === "called" || status === "playing" ? remarks[status] : "";
  if (!("how" in outcome)) return remarks.walkover;
  return outcome.how === "played" ? "" : remarks[outcome.how];
}
