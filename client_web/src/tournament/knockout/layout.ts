/** Where each match of a bracket stands: its round is its column, and this finds its row. */

import type { CupView, MatchView } from "../../net/wire";
import { roundsOf } from "../model/matches";

export interface Arrangement {
  rounds: number[];
  rows: Map<MatchView, number>;
  height: number;
}

/** The matches whose winners play in this one. */
export function feedersOf(cup: CupView, match: MatchView): MatchView[] {
  return match.sides.flatMap(({ feeder }) => cup.matches[feeder ?? -1] ?? []);
}

/** The last knockout matches, whose winners go to the final. */
export function rootsOf(cup: CupView, finals: MatchView[]): MatchView[] {
  return [...new Set(finals.flatMap((match) => feedersOf(cup, match)))];
}

/** Gives rows to the `included` matches of the subtrees under `tops`, and to any final matches. */
export function arrange(
  cup: CupView,
  included: Set<MatchView>,
  tops: MatchView[],
  finals: MatchView[] = [],
): Arrangement {
  const rows = new Map<MatchView, number>();
  let used = 0;
  function assignRow(match: MatchView): number {
    const above = feedersOf(cup, match)
      .filter((feeder) => included.has(feeder))
      .map(assignRow);
    const row = above.length ? (Math.min(...above) + Math.max(...above)) / 2 : used++;
    rows.set(match, row);
    return row;
  }
  for (const top of tops) if (included.has(top)) assignRow(top);
  const size = Math.min(3, finals.length);
  const height = Math.max(used, size);
  for (const [match, row] of rows) rows.set(match, row + (height - used) / 2);
  for (const [n, match] of finals.entries()) rows.set(match, (height - size) / 2 + (n % size));
  return { rounds: roundsOf([...rows.keys()]), rows, height };
}

export interface Layout extends Omit<Arrangement, "rounds"> {
  rounds: [round: number, matches: MatchView[]][];
  roots: MatchView[];
}

/** The whole bracket, with each round's matches from the top down. */
export function layOut(cup: CupView): Layout {
  const finals = cup.matches.filter(({ stage }) => stage === "final");
  const roots = rootsOf(cup, finals);
  const { rounds, rows, height } = arrange(cup, new Set(cup.matches), roots, finals);
  const downwards = [...rows].sort(([, a], [, b]) => a - b).map(([match]) => match);
  const inRound = (round: number) => downwards.filter((match) => match.round === round);
  return { rounds: rounds.map((round) => [round, inRound(round)]), rows, height, roots };
}
