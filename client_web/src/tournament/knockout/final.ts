import type { Cup, Match } from "../../net/protocol";
import { playersOf } from "../model/matches";

/** The three matches of the final or its latest repeat, once no finalist is still unknown. */
export function finalMatches({ matches }: Cup): Match[] | undefined {
  const three = matches.filter(({ stage }) => stage === "final").slice(-3);
  return new Set(three.flatMap(playersOf)).size === 3 ? three : undefined;
}
