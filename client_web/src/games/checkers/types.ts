import type { Room, Seat } from "../../net/protocol";

export interface Rules {
  game: string;
  moves: "russian" | "brazilian" | "english";
  capture: "forced" | "huff";
  crowning: "at-once" | "at-end";
  clock: { seconds: number; increment: number } | null;
}

export interface Position {
  fen: string;
  white: Seat;
  options: string[];
  must_capture: boolean;
  offenders: string[];
  must_capture_most?: boolean;
}

export type Play =
  | {
      type: "piece_moved";
      move: string;
      taken: string[];
      king: boolean;
      offenders: string[];
      huffed?: string | null;
    }
  | { type: "huffed"; square: string };

export type CheckersRoom = Room<Rules, Position, Play>;

export const DEFAULT_CLOCK = { seconds: 600, increment: 5 };
