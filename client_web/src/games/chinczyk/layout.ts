/** Where things are drawn on the 11×11 cross. The near player starts at the bottom. */

import type { ChinczykOption, Seat } from "../../net/wire";
import type { Point } from "../../ui/browser/motion";

export type Pawn = ChinczykOption["pawn"];

export const PAWNS: Pawn[] = [0, 1];
export const SEATS: Seat[] = [0, 1];

const CELL = 100;
export const SIZE = 11 * CELL;
export const MARGIN = 20;
export const TRACK = 40;
/** The progress of a pawn on the last square of its home. */
export const LAST = TRACK + 4;

const ARM: Point[] = [
  [4, 10],
  [4, 9],
  [4, 8],
  [4, 7],
  [4, 6],
  [3, 6],
  [2, 6],
  [1, 6],
  [0, 6],
  [0, 5],
];

/** The centre of a cell, with the board turned clockwise by so many quarters. */
export function turned([column, row]: Point, quarters: number): Point {
  if (quarters > 0) return turned([10 - row, column], quarters - 1);
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

/** Where a pawn with that progress is drawn. `far` is the player at the top. */
export function centreOf(progress: number, pawn: number, far: boolean): Point {
  const quarters = far ? 2 : 0;
  if (progress === 0) return turned([0.65 + pawn * 1.4, 8.65], quarters);
  if (progress > TRACK) return turned([5, 10 - (progress - TRACK)], quarters);
  const step = progress - 1;
  return turned(ARM[step % 10] as Point, quarters + Math.floor(step / 10));
}

export function onTrack(progress: number): boolean {
  return progress > 0 && progress <= TRACK;
}

/** The number of the same square of the track, counted from the opposite start. */
export function fromOtherSide(progress: number): number {
  return ((progress - 1 + TRACK / 2) % TRACK) + 1;
}

/** From `first` to `last`, inclusive. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, n) => first + n);
}
