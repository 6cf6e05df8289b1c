/** Turns swipes and presses into strokes, within the limits that the server gives. */
import type { JengaLimits, JengaStroke, JengaView } from "../../../net/wire";
import type { Spot } from "../tower";

export type Direction = 1 | -1;

/** `direction` is along the level's world axis. */
export type Stroke = Pick<JengaStroke, "direction" | "distance" | "speed">;

export interface Aim {
  slot: number;
  offset: number;
  angle: number;
}

/** One press's stroke: the first stops short of half-way, the second chooses, the third frees. */
export const STEP = { distance: 30, speed: 70 };

const BRISK = 130;
const YANK = 260;
const GENTLE_FORCE = 18;
const SLOWEST_SWIPE = 40;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function swiped(mm: number, speed: number, limits: JengaLimits): Stroke {
  return {
    direction: mm > 0 ? 1 : -1,
    distance: clamp(Math.round(Math.abs(mm)), 1, limits.distance),
    speed: clamp(Math.round(speed), SLOWEST_SWIPE, limits.speed),
  };
}

export function paceOf(speed: number): "gentle" | "brisk" | "yank" {
  return speed < BRISK ? "gentle" : speed < YANK ? "brisk" : "yank";
}

/** A stroke's force. A gentle one stalls on a block that bears the tower; a fast one does not. */
export function forceOf(speed: number, firm: boolean, limits: JengaLimits): number {
  const haste = firm ? 1 : clamp((speed - BRISK) / (YANK - BRISK), 0, 1);
  return Math.round(GENTLE_FORCE + haste * (limits.force - GENTLE_FORCE));
}

export function sameSpot(a: Spot | null, b: Spot | null): boolean {
  return a !== null && a.level === b?.level && a.slot === b.slot;
}

export function blockAt({ levels }: JengaView, { level, slot }: Spot): number | null {
  return levels[level]?.[slot] ?? null;
}
