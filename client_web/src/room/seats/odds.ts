import type { Seat } from "../../net/wire";

/**
 * A seat's chance in per cent, from seat 0's. The two make 100, and only a certainty is 0 or 100.
 */
export function percentOf(chance: number, seat: Seat): number {
  const rounded = Math.round(100 * chance);
  const first = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
  return seat ? 100 - first : first;
}
