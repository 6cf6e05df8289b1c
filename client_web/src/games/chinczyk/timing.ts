/** How long the board takes to show a play. */
import { prefersReducedMotion } from "../../ui/browser/motion";
import { TUMBLE_MS } from "../Die";
import type { RoomOf } from "../game";

const HOP_MS = 150;
/** A single hop, such as the long one out of the base, takes as long as this many. */
const FEWEST_HOPS = 2.5;
/** The last pawn's homecoming is seen before the result takes the eye away. */
const CHEER_MS = 700;

export function walkMs(from: number, to: number): number {
  return prefersReducedMotion() ? 0 : HOP_MS * Math.max(FEWEST_HOPS, to - from);
}

export function settling({ history, outcome }: RoomOf<"chinczyk">): number {
  const play = history.at(-1)?.play;
  if (!play || play.type === "retired" || prefersReducedMotion()) return 0;
  if (play.type !== "pawn_moved") return TUMBLE_MS;
  return walkMs(play.start, play.to) + (outcome ? CHEER_MS : 0);
}
