/** Where things are drawn on the 11×11 cross. Corners count clockwise from the bottom left. */

import type { Point } from "../../ui/browser/motion";

const CELL = 100;
export const SIZE = 11 * CELL;
export const MARGIN = 26;
export const TRACK = 40;
/** The progress of a pawn on the last square of its home. */
export const LAST = TRACK + 4;
export const CORNERS = [0, 1, 2, 3];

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
const YARD: Point = [1.42, 8.58];
/** From the middle of a yard, in cells. Two pawns stand side by side, at the bottom. */
const BASE: Point[] = [
  [-1.18, 1.26],
  [1.18, 1.26],
  [-1.18, -1.1],
  [1.18, -1.1],
];

/** The centre of a cell, with the board turned clockwise by so many quarters. */
function turned([column, row]: Point, quarters: number): Point {
  if (quarters > 0) return turned([10 - row, column], quarters - 1);
  return [Math.round((column + 0.5) * CELL), Math.round((row + 0.5) * CELL)];
}

/** The corner of a seat, when the seat `near` has the bottom left. Two players face each other. */
export function cornerOf(seat: number, near: number, seats: number): number {
  return ((seat - near) * (seats === 2 ? 2 : 1) + 4) % 4;
}

export function yardOf(corner: number): Point {
  return turned(YARD, corner);
}

/** Where a pawn with that progress is drawn. */
export function centreOf(progress: number, pawn: number, corner: number): Point {
  if (progress === 0) {
    const [[x, y], [right, down]] = [yardOf(corner), BASE[pawn] as Point];
    return [x + Math.round(right * CELL), y + Math.round(down * CELL)];
  }
  if (progress > TRACK) return turned([5, 10 - (progress - TRACK)], corner);
  const step = progress - 1;
  return turned(ARM[step % 10] as Point, corner + Math.floor(step / 10));
}

export function onTrack(progress: number): boolean {
  return progress > 0 && progress <= TRACK;
}

export function comesHome({ start, to }: { start: number; to: number }): boolean {
  return start <= TRACK && to > TRACK;
}

/** The number of a square of the track from the bottom left start, given its number from `corner`'s. */
export function fromNearStart(progress: number, corner: number): number {
  return ((progress - 1 + (corner * TRACK) / 4) % TRACK) + 1;
}

/** From `first` to `last`, inclusive. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, n) => first + n);
}
