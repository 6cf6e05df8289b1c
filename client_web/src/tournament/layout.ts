/** Where each match of a bracket stands: its round is its column, and this finds its row. */
import type { Cup, Match } from "../net/protocol";

export interface Layout {
  rounds: [round: number, matches: Match[]][];
  rows: Map<number, number>;
  height: number;
  /** The last knockout matches, whose winners go to the final. */
  roots: Match[];
}

export function feedersOf(cup: Cup, match: Match): Match[] {
  return match.sides.flatMap(({ feeder }) => cup.matches[feeder ?? -1] ?? []);
}

export function layOut(cup: Cup): Layout {
  const rows = new Map<number, number>();
  let used = 0;
  function place(match: Match): number {
    const above = feedersOf(cup, match).map(place);
    const row = above.length ? (Math.min(...above) + Math.max(...above)) / 2 : used++;
    rows.set(match.id, row);
    return row;
  }

  const byRound = new Map<number, Match[]>();
  for (const match of cup.matches) {
    if (!byRound.has(match.round)) byRound.set(match.round, []);
    byRound.get(match.round)?.push(match);
  }
  const finals = cup.matches.filter(({ stage }) => stage === "final");
  const roots = [...new Set(finals.flatMap((match) => feedersOf(cup, match)))];
  for (const root of roots) place(root);

  const size = Math.min(3, finals.length);
  const height = Math.max(used, size);
  for (const [id, row] of rows) rows.set(id, row + (height - used) / 2);
  for (const [n, match] of finals.entries()) rows.set(match.id, (height - size) / 2 + (n % size));

  const rounds = [...byRound].sort(([a], [b]) => a - b);
  for (const [, matches] of rounds) {
    matches.sort((a, b) => (rows.get(a.id) ?? 0) - (rows.get(b.id) ?? 0));
  }
  return { rounds, rows, height, roots };
}
