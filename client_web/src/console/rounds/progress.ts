/** How far a cup's rounds have got, read from the server's view. */
import type { CupView } from "../../net/wire";
import { type CupMatch, isUnderWay } from "../../tournament/model/matches";

/** The last round that has its pairs. */
export function lastPaired({ matches }: CupView): number {
  return matches.reduce((last, { round }) => Math.max(last, round), 0);
}

export function isEarlierRoundOpen({ matches }: CupView, round: number): boolean {
  return matches.some((match) => match.round < round && match.status !== "finished");
}

/** Whether a cup in which everybody plays each round has nothing going on, with this match due. */
export function holdsEverybodyUp({ cup, match }: CupMatch): boolean {
  const due = match.status === "pending" && match.round < (cup.next_round ?? Infinity);
  return due && cup.round_count !== null && !cup.on_break && !cup.matches.some(isUnderWay);
}

/** Both ends are included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, n) => first + n);
}
