import type { Room } from "../../net/protocol";

export interface Rules {
  game: string;
  choose_seconds: number | null;
  warning_seconds: number;
  finish_seconds: number | null;
}

export const DEFAULTS = {
  game: "jenga",
  choose_seconds: 180,
  warning_seconds: 10,
  finish_seconds: 60,
};

/** The centre in tenths of a millimetre, and the quaternion times 10000. */
export type Pose = [
  block: number,
  x: number,
  y: number,
  z: number,
  qx: number,
  qy: number,
  qz: number,
  qw: number,
];

/** A block's position in the tower: its level from the bottom, and one of three slots. */
export interface Spot {
  level: number;
  slot: number;
}

export type Feel = "loose" | "tight" | "stuck";

/** Frame 0 has every block that moves, as it stood; each later one has only what changed. */
export interface Motion {
  number: number;
  frame_ms: number;
  frames: Pose[][];
}

/** The largest values that a move may have. */
export interface Limits {
  distance: number;
  speed: number;
  force: number;
  offset: number;
  angle: number;
}

export interface Position {
  levels: (number | null)[][];
  open_levels: number;
  poses: Pose[];
  held: (Spot & { out: number; chosen: boolean }) | null;
  in_hand: (Spot & { block: number }) | null;
  landing: { level: number; slots: number[]; poses: Pose[] } | null;
  felt: (Spot & { resistance: number; feel: Feel })[];
  fallen: number;
  fell: boolean;
  turns: number;
  warning_ms: number | null;
  motion: Motion | null;
  free_ms: number;
  can_push_back: boolean;
  chosen_mm: number;
  limits: Limits;
}

export interface Stroked extends Spot {
  type: "stroked";
  kind: "try" | "stroke" | "push_back";
  resistance: number;
  feel: Feel;
  out: number;
  chosen: boolean;
  free: boolean;
  stopped: boolean;
  dropped: number;
  fell: boolean;
}

interface Placed extends Spot {
  type: "placed";
  from_level: number;
  from_slot: number;
  dropped: number;
  fell: boolean;
}

export type Play = Stroked | Placed;
export type JengaRoom = Room<Rules, Position, Play>;
