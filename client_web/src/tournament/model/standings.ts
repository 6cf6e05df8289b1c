/** Questions about a cup's standings, answered from the server's view. */
import type { CupView, MatchView, Score } from "../../net/wire";

export interface Row extends Score {
  /** Null for somebody who has none, and for everybody until the first result. */
  rank: number | null;
  /** Counts the rows from 1. Equals share a rank, so a cross-table's cells point by this. */
  number: number;
}

export function hasResults({ matches }: CupView): boolean {
  return matches.some(({ outcome }) => outcome);
}

/** Best first. Equals keep the server's order, so every screen and sheet lists them alike. */
export function standingsOf(cup: CupView): Row[] {
  const ranked = hasResults(cup);
  const last = cup.scores.length + 1;
  return cup.scores
    .map((score, n) => ({ ...score, rank: ranked ? (cup.ranks[n] ?? null) : null }))
    .sort((a, b) => (a.rank ?? last) - (b.rank ?? last))
    .map((row, n) => ({ ...row, number: n + 1 }));
}

export function rowOf(cup: CupView, entry: number): Row | undefined {
  return standingsOf(cup).find((row) => row.entry === entry);
}

export function sharesRank({ ranks }: CupView, rank: number | null): boolean {
  return ranks.filter((each) => each === rank).length > 1;
}

/** What a match gave a player. Null if it gives no points, or has yet to. */
export function pointsIn({ scores }: CupView, { id }: MatchView, entry: number | null) {
  const card = scores.find((score) => score.entry === entry)?.card;
  return card?.find(({ match }) => match === id)?.points ?? null;
}

/** Points are exact to a quarter. */
export function pointsText(points: number): string {
  const part = ["", "¼", "½", "¾"][(points % 1) * 4];
  return `${Math.floor(points) || (part ? "" : 0)}${part}`;
}
