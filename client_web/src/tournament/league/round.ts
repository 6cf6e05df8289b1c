/** Questions about the rounds of a cup in which everybody plays. */
import type { CupView } from "../../net/wire";
import { roundsOf } from "../model/matches";
import { withoutAMatch } from "./texts";

/** The first round with a match to play, or else the last. */
export function currentRound({ matches }: CupView): number {
  return roundsOf(matches.filter(({ outcome }) => !outcome))[0] ?? roundsOf(matches).at(-1) ?? 1;
}

/** Those who have no match in a round, for each reason that somebody has. */
export function idleIn({ scores }: CupView, round: number): { why: string; entries: number[] }[] {
  return Object.entries(withoutAMatch).flatMap(([kind, why]) => {
    const entries = scores
      .filter(({ card }) => card.some((line) => line.round === round && line.kind === kind))
      .map(({ entry }) => entry);
    return entries.length ? { why, entries } : [];
  });
}
