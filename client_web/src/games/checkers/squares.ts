/** Reading the server's notation, and where a square is drawn. */
import type { CheckersRules } from "../../net/wire";
import type { Point } from "../../ui/browser/motion";

export const CELL = 100;
const FILES = "abcdefghij";

export interface Piece {
  white: boolean;
  king: boolean;
}

/** A board's squares. On 10×10 the dark ones go by number, and the light ones are never named. */
export class Grid {
  /** From Black's side to White's. */
  readonly dark: string[] = [];
  readonly numbered: boolean;
  private readonly names: string[] = [];

  constructor(readonly size: number) {
    this.numbered = size > 8;
    for (let n = 0; n < size * size; n++) {
      const [column, row] = [n % size, Math.floor(n / size)];
      const isDark = (column + row) % 2 === 1;
      const name = isDark && this.numbered ? `${(n >> 1) + 1}` : `${FILES[column]}${size - row}`;
      this.names.push(name);
      if (isDark) this.dark.push(name);
    }
  }

  centre(square: string, flipped: boolean): Point {
    const n = flipped
      ? this.size ** 2 - 1 - this.names.indexOf(square)
      : this.names.indexOf(square);
    return [((n % this.size) + 0.5) * CELL, (Math.floor(n / this.size) + 0.5) * CELL];
  }

  /** Empty beyond the edge. */
  squareAt(point: Point, flipped: boolean): string {
    const [column = 0, row = 0] = point.map((at) => Math.floor(at / CELL));
    const n = row * this.size + column;
    const within = Math.min(column, row) >= 0 && Math.max(column, row) < this.size;
    return (within && this.names.at(flipped ? -1 - n : n)) || "";
  }

  /**
   * The square that a finger meant. The large board's squares are narrower than a thumb, so each
   * dark one reaches into the light ones round it. Their middles stay dead, as they could mean any.
   */
  aimedAt([x, y]: Point, flipped: boolean): string {
    const near = (square: string) => {
      const [atX, atY] = this.centre(square, flipped);
      const [across, along] = [Math.abs(x - atX), Math.abs(y - atY)];
      return across + along < CELL && Math.max(across, along) < 0.85 * CELL;
    };
    return (this.numbered && this.dark.find(near)) || this.squareAt([x, y], flipped);
  }

  /** The squares that a path passes over. */
  crossed(path: string[]): string[] {
    const points = path.map((square) => this.centre(square, false));
    return points.slice(1).flatMap(([toX, toY], hop) => {
      const [x, y] = points[hop] ?? [toX, toY];
      return Array.from({ length: Math.abs(toX - x) / CELL - 1 }, (_, n) => {
        const far = (n + 1) * CELL;
        return this.squareAt([x + Math.sign(toX - x) * far, y + Math.sign(toY - y) * far], false);
      });
    });
  }
}

const [SMALL, LARGE] = [new Grid(8), new Grid(10)];

export function gridOf({ moves }: CheckersRules): Grid {
  return moves === "international" ? LARGE : SMALL;
}

/** In the order of their squares, White's first. */
export function readPieces(fen: string): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  for (const side of fen.split(":").slice(1)) {
    for (const piece of side.slice(1).split(",").filter(Boolean)) {
      pieces.set(piece.replace("K", ""), { white: side[0] === "W", king: piece[0] === "K" });
    }
  }
  return pieces;
}

export function pathOf(move: string): string[] {
  return move.split(/[-:x]/);
}
