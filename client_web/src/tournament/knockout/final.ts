import type { CupView, MatchView } from "../../net/wire";
import { playersOf } from "../model/matches";

/** The three matches of the final or its latest repeat, once no finalist is still unknown. */
export function finalMatches({ matches }: CupView): MatchView[] | undefined {
  const three = matches.filter(({ stage }) => stage === "final").slice(-3);
  return new Set(three.flatMap(playersOf)).size === 3 ? three : undefined;
}

export function isRepeatedFinal({ matches }: CupView, { round }: MatchView): boolean {
  return matches.some((match) => match.stage === "final" && match.round < round);
}
