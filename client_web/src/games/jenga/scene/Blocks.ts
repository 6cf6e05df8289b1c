import { type BufferGeometry, Group, MathUtils, Mesh, type MeshLambertMaterial } from "three";
import { play } from "../../../ui/browser/sound";
import { LEAD_MS, TAIL_MS } from "../timing";
import type { Motion, Position } from "../types";
import { Film } from "./Film";
import { copyOf, type Placement, placementOf, put } from "./space";
import { wood } from "./wood";

const COUNT = 54;
/** A knock that is later than this was missed, in a hidden tab or a slow frame. */
const AUDIBLE_MS = 120;

const { smoothstep } = MathUtils;

type Block = Mesh<BufferGeometry, MeshLambertMaterial>;

interface Showing {
  film: Film;
  /** When its first frame is due. */
  start: number;
  before: (Placement | null)[];
  heard: number;
}

/** The 54 blocks: at rest, or on their way through the last play. */
export class Blocks extends Group {
  readonly all: Block[];
  /** Below this height the inside of the tower is in shade. */
  readonly roof = { value: 0 };
  /** How far the showing has come. */
  act: "moving" | "falling" | "still" = "still";
  private rest = new Map<number, Placement>();
  private carried: { block: number; at: Placement } | null = null;
  private showing: Showing | null = null;

  constructor(shape: BufferGeometry) {
    super();
    this.all = Array.from({ length: COUNT }, (_, block) => new Mesh(shape, wood(block, this.roof)));
    for (const mesh of this.all) mesh.receiveShadow = true;
    this.add(...this.all);
  }

  stand({ poses }: Position): void {
    this.rest = new Map(poses.map((pose) => [pose[0], placementOf(pose)]));
  }

  carry(block: number | undefined, at: Placement | null): void {
    this.carried = block !== undefined && at ? { block, at } : null;
  }

  /** A new motion cuts the last one short, so that nobody waits. Null jumps to the rest. */
  play(motion: Motion | null, now: number): void {
    this.showing = null;
    if (!motion) return;
    const lead = this.act !== "still" || this.carried ? LEAD_MS : 0;
    const before = this.all.map((mesh) => (mesh.visible ? copyOf(mesh) : null));
    this.showing = { film: new Film(motion), start: now + lead, before, heard: -1 };
  }

  /** Says whether there is more to show. */
  advance(now: number): boolean {
    const { showing } = this;
    const ms = showing ? now - showing.start : 0;
    if (!showing || ms > showing.film.ms + TAIL_MS) {
      this.showing = null;
      this.act = "still";
      for (const [block, mesh] of this.all.entries()) this.settle(block, mesh);
      return false;
    }
    const { film, before, heard } = showing;
    this.act = ms > film.ms ? "still" : ms > film.dropsAt ? "falling" : "moving";
    for (const [block, mesh] of this.all.entries()) {
      this.settle(block, mesh);
      if (ms <= film.ms || !this.rest.has(block)) this.animate(block, mesh, film, ms);
      const from = before[block];
      if (ms < 0 && from) put(mesh, from, copyOf(mesh), smoothstep(ms, -LEAD_MS, 0));
    }
    if (film.knocks.some((at) => at > Math.max(heard, ms - AUDIBLE_MS) && at <= ms)) play("knock");
    showing.heard = ms;
    return true;
  }

  private settle(block: number, mesh: Block): void {
    const at = this.carried?.block === block ? this.carried.at : this.rest.get(block);
    if (at) put(mesh, at);
    mesh.visible = at !== undefined;
    mesh.castShadow = true;
    mesh.material.opacity = 1;
  }

  private animate(block: number, mesh: Block, film: Film, ms: number): void {
    if (!film.pose(block, ms, mesh)) return;
    mesh.visible = true;
    const after = (ms - film.ms) / TAIL_MS;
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
