/** What a player is told in a cup that counts points: where they stand, and what they wait for. */
import { englishCount, polishCount, texts } from "../../language";
import type { CupView, Line } from "../../net/wire";
import { isUnderWay, unfinishedMatch } from "../model/matches";
import { pointsText, rowOf, sharesRank } from "../model/standings";
import { ordinal } from "../model/terms";

const t = texts({
  points: [
    (n: number) =>
      n % 1 ? `${pointsText(n)} punktu` : polishCount(n, "punkt", "punkty", "punktów"),
    (n: number) => (n % 1 ? `${pointsText(n)} point${n > 1 ? "s" : ""}` : englishCount(n, "point")),
  ],
  standing: [
    (place: string, shared: boolean, points: string) =>
      `Jesteś na ${place} miejscu${shared ? " ex aequo" : ""}, masz ${points}.`,
    (place: string, shared: boolean, points: string) =>
      `You are ${shared ? "joint " : ""}${place}, with ${points}.`,
  ],
  playOff: ["Trwa dogrywka o podium.", "The play-off for the podium is on."],
  have: [(points: string) => `Masz ${points}.`, (points: string) => `You have ${points}.`],
  tied: [
    (points: string) => `Remis daje ${points}.`,
    (points: string) => `A draw is worth ${points}.`,
  ],
  bye: [
    (round: number, points: string) => `W rundzie ${round} masz wolny los: ${points} bez gry.`,
    (round: number, points: string) => `In round ${round} you have a bye: ${points} for free.`,
  ],
  rest: [(n: number) => `W rundzie ${n} pauzujesz.`, (n: number) => `You rest in round ${n}.`],
  sat_out: [(n: number) => `Opuszczasz rundę ${n}.`, (n: number) => `You sit round ${n} out.`],
  missed: [
    (n: number) => `Runda ${n} toczy się bez Ciebie.`,
    (n: number) => `Round ${n} is played without you.`,
  ],
  awaitPairs: [
    (round: number) => `Czekaj na pary rundy ${round}.`,
    (round: number) => `Wait for the pairs of round ${round}.`,
  ],
  awaitJudge: [
    "Sędzia zdecyduje, czy będzie następna runda.",
    "The judge will decide whether there is another round.",
  ],
  awaitResults: [
    "Nie masz więcej partii. Czekaj na ostateczne wyniki.",
    "You have no more games. Wait for the final results.",
  ],
  level: [
    "Remis w walce o podium! Sędzia zaraz powie, co dalej.",
    "You are level for the podium! The judge will say what comes next.",
  ],
});

/** "You have 3 points.", or nothing in a cup that counts none. */
export function pointsSentence(cup: CupView, entry: number): string {
  const row = rowOf(cup, entry);
  return row?.card.length ? t.have(t.points(row.points)) : "";
}

/** Their place and points, and what this round holds for them if not a match. */
export function soFar(cup: CupView, entry: number): string[] {
  const row = rowOf(cup, entry);
  if (!row) return [];
  const next = unfinishedMatch(cup, entry);
  const played = row.card.filter(({ match }) => cup.matches[match ?? -1]?.outcome);
  const last = played.at(-1);
  const counts = row.rank !== null && row.card.some(({ points }) => points !== null);
  const standing = counts
    ? t.standing(ordinal(row.rank ?? 0), sharesRank(cup, row.rank), t.points(row.points))
    : "";
  if (cup.status === "running" && cup.matches.at(-1)?.stage === "play_off")
    return [standing, t.playOff];
  if (next && isUnderWay(next)) return [standing];

  const open = (round: number) => cup.matches.some((m) => m.round === round && !m.outcome);
  const isNow = ({ round, match }: Line) =>
    match === null &&
    open(round) &&
    round > (last?.round ?? 0) &&
    round < (next?.round ?? Infinity);
  const idle = row.card.find(isNow);
  if (idle) return [standing, aboutIdle(cup, idle)];
  return [last?.kind === "tied" && last.points ? t.tied(t.points(last.points)) : "", standing];
}

function aboutIdle({ points_for_win }: CupView, { kind, round }: Line): string {
  if (kind === "bye") return t.bye(round, t.points(points_for_win));
  return kind === "rest" || kind === "sat_out" || kind === "missed" ? t[kind](round) : "";
}

/** For a player who will play again, and has no opponent yet. */
export function stepAwaitingPairs(cup: CupView, entry: number): string {
  if (cup.pairing && cup.pairing !== "working") return t.awaitJudge;
  let round = (cup.matches.at(-1)?.round ?? 0) + 1;
  // A round that they will sit out is on their card already.
  while (rowOf(cup, entry)?.card.some((line) => line.round === round)) round++;
  return t.awaitPairs(round);
}

export function stepAwaitingStandings({ ties }: CupView, entry: number): string {
  return ties.flat().includes(entry) ? t.level : t.awaitResults;
}
