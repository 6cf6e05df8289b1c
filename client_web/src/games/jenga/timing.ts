import type { JengaMotion } from "../../net/wire";
import { prefersReducedMotion } from "../../ui/browser/motion";

/** Before a motion's first frame, the blocks glide to it from wherever they were drawn. */
export const LEAD_MS = 280;
/** After its last, dropped blocks fade and a freed one rises to the top. */
export const TAIL_MS = 600;

export function framesMs({ frames, frame_ms }: JengaMotion): number {
  return Math.max(0, frames.length - 1) * frame_ms;
}

export function animationMs(motion: JengaMotion | null): number {
  return motion && !prefersReducedMotion() ? LEAD_MS + framesMs(motion) + TAIL_MS : 0;
}
