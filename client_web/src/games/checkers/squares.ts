/** Reading the server's notation, and where a square is drawn. */
import type { Point } from "../../ui/browser/motion";

export const CELL = 100;
const FILES = "abcdefgh";

export interface Piece {
  white: boolean;
  king: boolean;
}

function named(file: number, rank: number): string {
  return `${FILES[file]}${rank + 1}`;
}

function coordinates(square: string): Point {
  return [FILES.indexOf(square.charAt(0)), Number(square.charAt(1)) - 1];
}

/** The dark squares, from Black's side to White's. */
export const DARK = Array.from({ length: 32 }, (_, n) => {
  const rank = 7 - (n >> 2);
  return named((n % 4) * 2 + (rank % 2), rank);
});

export function readPieces(fen: string): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  for (const side of fen.split(":").slice(1)) {
    for (const piece of side.slice(1).split(",").filter(Boolean)) {
      pieces.set(piece.slice(-2), { white: side[0] === "W", king: piece[0] === "K" });
    }
  }
  return pieces;
}

export function pathOf(move: string): string[] {
  return move.split(/[-:]/);
}

/** The squares that a path passes over. */
export function crossed(path: string[]): string[] {
  return path.slice(1).flatMap((to, hop) => {
    const [file, rank] = coordinates(path[hop] ?? to);
    const [toFile, toRank] = coordinates(to);
    return Array.from({ length: Math.abs(toFile - file) - 1 }, (_, n) =>
      named(file + Math.sign(toFile - file) * (n + 1), rank + Math.sign(toRank - rank) * (n + 1)),
    );
  });
}

export function centre(square: string, flipped: boolean): Point {
  const [file, rank] = coordinates(square);
  return [((flipped ? 7 - file : file) + 0.5) * CELL, ((flipped ? rank : 7 - rank) + 0.5) * CELL];
}

export function squareAt([x, y]: Point, flipped: boolean): string {
  const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  return flipped ? named(7 - column, row) : named(column, 7 - row);
}
