/** Turns swipes and presses into strokes, within the limits that the server gives. */
import type { JengaLimits, JengaStroke, JengaView } from "../../../net/wire";
import type { Spot } from "../tower";
import { type Direction, towards } from "./viewpoint";

/** `direction` is along the level's world axis. */
export type Stroke = Pick<JengaStroke, "direction" | "distance" | "speed">;

export interface Aim {
  slot: number;
  offset: number;
  angle: number;
}

/** One press takes a block all the way out. The speed counts only when it is forced. */
export const WHOLE_STROKE = { distance: 100, speed: 70 };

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

/** The way that a held block is going, or else the way towards the viewer. */
export function outwards({ held }: JengaView, { level }: Spot, azimuth: number): Direction {
  return held?.out ? (Math.sign(held.out) as Direction) : towards(azimuth, level);
}

export function sameSpot(a: Spot | null, b: Spot | null): boolean {
  return a !== null && a.level === b?.level && a.slot === b.slot;
}

/** How the block felt when it was touched in this turn. */
export function feelAt({ felt }: JengaView, spot: Spot | null) {
  return felt.find((each) => sameSpot(each, spot))?.feel;
}

export function blockAt({ levels }: JengaView, { level, slot }: Spot): number | null {
  return levels[level]?.[slot] ?? null;
}
