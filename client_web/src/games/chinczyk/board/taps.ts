/** What a thumb meant. A square is 30 px wide on a phone, so a tap need only be near. */
import type { Point } from "../../../ui/browser/motion";

/** In the board's units, of which a square has 100. */
const ON_IT = 50;
const NEAR_PAWN = 130;
const WHOLE_YARD = 240;

export interface Aim {
  /** Null for the die. */
  pawn: number | null;
  at: Point;
  /** Whether touching it makes a move now. */
  offered: boolean;
}

export function aimedAt([x, y]: Point, aims: Aim[]): Aim | undefined {
  const distance = ({ at }: Aim) => Math.hypot(at[0] - x, at[1] - y);
  const nearest = [...aims].sort((a, b) => distance(a) - distance(b));
  const reached = nearest.filter(
    (aim) => distance(aim) < (aim.pawn === null ? WHOLE_YARD : NEAR_PAWN),
  );
  const die = reached.find(({ pawn, offered }) => pawn === null && offered);
  // A tap right on a pawn that cannot move asks why, and must not move its neighbour.
  const onIt = reached.find((aim) => distance(aim) < ON_IT);
  return die ?? onIt ?? reached.find(({ offered }) => offered) ?? reached[0];
}
