import type { JengaMotion } from "../../../net/wire";
import { framesMs } from "../timing";
import { put, type Transform, transformOf } from "./geometry";

const FALLING_MM = 12;
/** A block that loses this much of its downward speed in one frame has hit something. */
const KNOCK_MM_A_SECOND = 120;

/** One play's frames, filled out so that any moment of it can be drawn. */
export class Keyframes {
  readonly ms: number;
  /** When a block is first seen to drop. */
  readonly dropsAt: number;
  /** When a block hits something, for the sound. */
  readonly knocks: number[];
  private readonly frameMs: number;
  private readonly tracks = new Map<number, Transform[]>();

  constructor(motion: JengaMotion) {
    this.ms = framesMs(motion);
    this.frameMs = motion.frame_ms;
    for (const [number, frame] of motion.frames.entries()) {
      for (const track of this.tracks.values()) track.push(track.at(-1) as Transform);
      for (const pose of frame) {
        const transform = transformOf(pose);
        const track = this.tracks.get(pose[0]) ?? new Array(number + 1).fill(transform);
        track[number] = transform;
        this.tracks.set(pose[0], track);
      }
    }
    const heights = [...this.tracks.values()].map((track) => track.map((at) => at.position.y));
    const moments = (happens: (height: (frame: number) => number, frame: number) => boolean) =>
      motion.frames.flatMap((_, frame) =>
        heights.some((ys) => happens((at) => ys[at] ?? Number.NaN, frame))
          ? frame * this.frameMs
          : [],
      );
    const braking = (KNOCK_MM_A_SECOND * this.frameMs) / 1000;
    this.dropsAt = moments((y, at) => y(0) - y(at) > FALLING_MM)[0] ?? this.ms;
    this.knocks = moments((y, at) => y(at - 1) - 2 * y(at) + y(at + 1) > braking);
  }

  /** Puts the block where it is at that moment, or returns false if it never moves. */
  pose(block: number, ms: number, target: Transform): boolean {
    const track = this.tracks.get(block);
    const at = Math.min(Math.max(0, ms), this.ms) / this.frameMs;
    const from = track?.[Math.floor(at)];
    if (from) put(target, from, track?.[Math.ceil(at)], at % 1);
    return from !== undefined;
  }
}
