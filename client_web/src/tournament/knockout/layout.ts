/** Where each match of a bracket stands: its round is its column, and this finds its row. */
import type { Cup, Match } from "../../net/protocol";
import { roundsOf } from "../model/matches";

export interface Arrangement {
  rounds: number[];
  rows: Map<Match, number>;
  height: number;
}

/** The matches whose winners play in this one. */
export function feedersOf(cup: Cup, match: Match): Match[] {
  return match.sides.flatMap(({ feeder }) => cup.matches[feeder ?? -1] ?? []);
}

/** The last knockout matches, whose winners go to the final. */
export function rootsOf(cup: Cup, finals: Match[]): Match[] {
  return [...new Set(finals.flatMap((match) => feedersOf(cup, match)))];
}

/** Gives rows to the `included` matches of the subtrees under `tops`, and to any final matches. */
export function arrange(
  cup: Cup,
  included: Set<Match>,
  tops: Match[],
  finals: Match[] = [],
): Arrangement {
  const rows = new Map<Match, number>();
  let used = 0;
  function assignRow(match: Match): number {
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
  rounds: [round: number, matches: Match[]][];
  roots: Match[];
}

/** The whole bracket, with each round's matches from the top down. */
export function layOut(cup: Cup): Layout {
  const finals = cup.matches.filter(({ stage }) => stage === "final");
  const roots = rootsOf(cup, finals);
  const { rounds, rows, height } = arrange(cup, new Set(cup.matches), roots, finals);
  const downwards = [...rows].sort(([, a], [, b]) => a - b).map(([match]) => match);
  const inRound = (round: number) => downwards.filter((match) => match.round === round);
  return { rounds: rounds.map((round) => [round, inRound(round)]), rows, height, roots };
}
