import { type BufferGeometry, Group, MathUtils, Mesh, type MeshLambertMaterial } from "three";
import type { JengaMotion, JengaView } from "../../../net/wire";
import { play } from "../../../ui/browser/sound";
import { LEAD_MS, TAIL_MS } from "../timing";
import { copyOf, put, type Transform, transformOf } from "./geometry";
import { Keyframes } from "./Keyframes";
import { wood } from "./wood";

const COUNT = 54;
/** A knock that is overdue by more than this, as in a hidden tab, is not played. */
const AUDIBLE_MS = 120;

const { smoothstep } = MathUtils;

type Block = Mesh<BufferGeometry, MeshLambertMaterial>;

interface Playback {
  keyframes: Keyframes;
  /** When it began, and for how long the blocks then glide to its first frame. */
  start: number;
  lead: number;
  speed: number;
  before: (Transform | null)[];
  /** The time up to which knocks have been played. */
  heard: number;
}

/** The 54 blocks: at rest, or on their way through the last play. */
export class Blocks extends Group {
  readonly all: Block[];
  /** Below this height the inside of the tower is in shade. */
  readonly roof = { value: 0 };
  /** How far the last play's animation has come. */
  phase: "moving" | "falling" | "still" = "still";
  private rest = new Map<number, Transform>();
  private carried: { block: number; at: Transform } | null = null;
  private playback: Playback | null = null;

  constructor(shape: BufferGeometry) {
    super();
    this.all = Array.from({ length: COUNT }, (_, block) => new Mesh(shape, wood(block, this.roof)));
    for (const mesh of this.all) mesh.receiveShadow = true;
    this.add(...this.all);
  }

  setRestPoses({ poses }: JengaView): void {
    this.rest = new Map(poses.map((pose) => [pose[0], transformOf(pose)]));
  }

  carry(block: number | undefined, at: Transform | null): void {
    this.carried = block !== undefined && at ? { block, at } : null;
  }

  /** Starts an animation, cutting the last one short. Null jumps to the poses at rest. */
  play(motion: JengaMotion | null, now: number, speed: number): void {
    this.playback = null;
    if (!motion) return;
    const lead = this.phase !== "still" || this.carried ? LEAD_MS : 0;
    const before = this.all.map((mesh) => (mesh.visible ? copyOf(mesh) : null));
    this.playback = {
      keyframes: new Keyframes(motion),
      start: now,
      lead,
      speed,
      before,
      heard: -1,
    };
  }

  /** Puts every block where it is at `now`. Returns whether the animation goes on. */
  advance(now: number): boolean {
    const { playback } = this;
    const ms = playback ? (now - playback.start) * playback.speed - playback.lead : 0;
    if (!playback || ms > playback.keyframes.ms + TAIL_MS) {
      this.playback = null;
      this.phase = "still";
      for (const [block, mesh] of this.all.entries()) this.putAtRest(block, mesh);
      return false;
    }
    const { keyframes, before, heard } = playback;
    this.phase = ms > keyframes.ms ? "still" : ms > keyframes.dropsAt ? "falling" : "moving";
    for (const [block, mesh] of this.all.entries()) {
      this.putAtRest(block, mesh);
      if (ms <= keyframes.ms || !this.rest.has(block)) this.animate(block, mesh, keyframes, ms);
      const from = before[block];
      if (ms < 0 && from) put(mesh, from, copyOf(mesh), smoothstep(ms, -LEAD_MS, 0));
    }
    if (keyframes.knocks.some((at) => at > Math.max(heard, ms - AUDIBLE_MS) && at <= ms))
      play("knock");
    playback.heard = ms;
    return true;
  }

  private putAtRest(block: number, mesh: Block): void {
    const at = this.carried?.block === block ? this.carried.at : this.rest.get(block);
    if (at) put(mesh, at);
    mesh.visible = at !== undefined;
    mesh.castShadow = true;
    mesh.material.opacity = 1;
  }

  private animate(block: number, mesh: Block, keyframes: Keyframes, ms: number): void {
    if (!keyframes.pose(block, ms, mesh)) return;
    mesh.visible = true;
    const after = (ms - keyframes.ms) / TAIL_MS;
    if (after <= 0) return;
    if (this.carried?.block === block) {
      // Up first and then across, so that it does not pass through the tower.
      const [from, to] = [copyOf(mesh), this.carried.at];
      put(mesh, from, to, smoothstep(after, 0.55, 1));
      mesh.position.y = MathUtils.lerp(from.position.y, to.position.y, smoothstep(after, 0, 0.7));
    } else {
      mesh.material.needsUpdate = !mesh.material.transparent;
      mesh.material.transparent = true;
      mesh.material.opacity = 1 - after;
      mesh.castShadow = after < 0.5;
    }
  }
}
