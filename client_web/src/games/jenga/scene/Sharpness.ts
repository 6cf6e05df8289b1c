const MOST_RATIO = 2;
const MOST_PIXELS = 1_600_000;
const SLOW_FRAME_MS = 45;
const SLOW_FRAMES = 4;
const LEAST_SHARE = 0.4;
/** With no frame for this long, the picture is at rest. */
export const REST_MS = 300;

/** How many pixels to draw: on a device that cannot keep up, fewer while the picture moves. */
export class Sharpness {
  /** Whether the last frame must be drawn again in full, once the picture is at rest. */
  coarse = false;
  private share = 1;
  private slow = 0;
  private last = -Infinity;
  private animating = false;

  /** For a frame drawn now; `animating` says that another follows at once. */
  ratio(now: number, animating: boolean, area: number): number {
    const gap = now - this.last;
    if (this.animating) this.slow = gap > SLOW_FRAME_MS ? this.slow + 1 : 0;
    if (this.slow === SLOW_FRAMES) {
      this.share = Math.max(LEAST_SHARE, this.share * 0.7);
      this.slow = 0;
    }
    this.last = now;
    this.animating = animating;
    const full = Math.min(devicePixelRatio, MOST_RATIO, Math.sqrt(MOST_PIXELS / area));
    this.coarse = this.share < 1 && (animating || gap < REST_MS);
    return this.coarse ? full * this.share : full;
  }
}
