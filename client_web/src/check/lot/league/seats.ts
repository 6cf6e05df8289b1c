import type { MatchView } from "../../../net/wire";

/** Whether the first move, if the pairing gives it, goes to the first place of the match. */
export function isSeatedInOrder({ first, sides }: MatchView): boolean {
  return first === null || first === sides[0].entry;
}
