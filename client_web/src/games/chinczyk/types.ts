import type { Room, Seat } from "../../net/protocol";

export type Pawn = 0 | 1;

export const PAWNS: Pawn[] = [0, 1];
export const SEATS: Seat[] = [0, 1];

export interface Rules {
  game: string;
  six: "same-pawn" | "any-pawn";
  turn_seconds: number | null;
}

export interface Option {
  pawn: Pawn;
  to: number;
}

/** A pawn that cannot play a roll. */
export interface Blocked {
  pawn: Pawn;
  why: "other_bound" | "needs_opening" | "start_taken" | "own_pawn" | "overshoots";
}

export interface Position {
  pawns: [[number, number], [number, number]];
  die: number | null;
  bound: Pawn | null;
  options: Option[];
  missed: [number, number];
  most_missed: number;
  capturing: Pawn[];
  blocked: Blocked[];
  passed: [Blocked[], Blocked[]];
}

export interface Rolled {
  type: "rolled";
  die: number;
  playable: boolean;
  auto: boolean;
}

export type Play =
  | Rolled
  | {
      type: "pawn_moved";
      pawn: Pawn;
      start: number;
      to: number;
      captured: Pawn | null;
      auto: boolean;
    };

export type ChinczykRoom = Room<Rules, Position, Play>;

export const DEFAULT_TURN_SECONDS = 30;
