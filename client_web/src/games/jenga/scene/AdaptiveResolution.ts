const MOST_RATIO = 2;
const MOST_PIXELS = 1_600_000;
const SLOW_FRAME_MS = 45;
const SAMPLE = 6;
/** No frame counts as longer, so that one hitch does not make a fast device look slow. */
const HITCH_MS = 120;
const LEAST_SHARE = 0.4;
/** With no frame for this long, the picture is at rest. */
export const REST_MS = 300;

/** Lowers the resolution while the picture moves, on a device that cannot keep up. */
export class AdaptiveResolution {
  /** Whether the last frame must be drawn again in full, once the picture is at rest. */
  coarse = false;
  private share = 1;
  private readonly gaps: number[] = [];
  private last = -Infinity;
  private animating = false;

  /** The pixel ratio for a frame drawn now. `animating` says that another follows at once. */
  ratio(now: number, animating: boolean, area: number): number {
    const gap = now - this.last;
    if (this.animating) this.gaps.push(Math.min(gap, HITCH_MS));
    if (this.gaps.length === SAMPLE) {
      const mean = this.gaps.splice(0).reduce((sum, each) => sum + each) / SAMPLE;
      if (mean > SLOW_FRAME_MS) this.share = Math.max(LEAST_SHARE, this.share * 0.7);
    }
    this.last = now;
    this.animating = animating;
    const full = Math.min(devicePixelRatio, MOST_RATIO, Math.sqrt(MOST_PIXELS / area));
    this.coarse = this.share < 1 && (animating || gap < REST_MS);
    return this.coarse ? full * this.share : full;
  }
}
