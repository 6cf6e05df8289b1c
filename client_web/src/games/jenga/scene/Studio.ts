/** The entry to all that needs three.js. */
import { type Material, type Mesh, Scene, type Vector2, WebGLRenderer } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { prefersReducedMotion } from "../../../ui/browser/motion";
import { blockAt, type Stroke, sameSpot } from "../table/strokes";
import type { Hand } from "../table/useHand";
import { towards } from "../table/viewpoint";
import type { Feel, JengaRoom, Spot } from "../types";
import { Blocks } from "./Blocks";
import { Director } from "./Director";
import { Gestures } from "./Gestures";
import { ACCENT, aimed, Marks } from "./Marks";
import { type Nudge, Rig } from "./Rig";
import { REST_MS, Sharpness } from "./Sharpness";
import { Surroundings } from "./Surroundings";
import { axisOf, HEIGHT, LENGTH, WIDTH } from "./space";
import { touching } from "./touching";

/** The block in hand floats clear of its ghost, which only the player who aims it sees. */
const HOVER_MM = { aiming: 34, laying: 8, watched: 16 };

/** What the page lays over the picture. */
export interface Overlay {
  tags: (Spot & { feel: Feel; x: number; y: number })[];
  swipe: Stroke | null;
  /** Whether another frame follows. */
  moving: boolean;
}

interface Listeners {
  onDraw(overlay: Overlay): void;
  onWalk(azimuth: number): void;
  onLoss(lost: boolean): void;
}

/** Draws a room, and only when something has changed. */
export class Studio {
  private readonly shape = new RoundedBoxGeometry(LENGTH, HEIGHT, WIDTH, 1, 0.9);
  readonly rig = new Rig();
  readonly blocks = new Blocks(this.shape);
  readonly marks = new Marks(this.shape);
  shown: { room: JengaRoom; hand: Hand } | null = null;
  swipe: Stroke | null = null;
  private readonly director = new Director(this.rig);
  private readonly surroundings = new Surroundings();
  private readonly scene = new Scene().add(this.surroundings, this.blocks, this.marks);
  private readonly renderer: WebGLRenderer;
  private readonly gestures: Gestures;
  private readonly ending = new AbortController();
  private readonly sizes: ResizeObserver;
  private frame: number | null = null;
  private readonly sharpness = new Sharpness();
  private sharpening?: number;
  private buffer = "";
  private drawn = false;
  private corner = "";

  constructor(
    context: WebGL2RenderingContext,
    private readonly listeners: Listeners,
  ) {
    const canvas = context.canvas as HTMLCanvasElement;
    const { signal } = this.ending;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearAlpha(0);
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    this.gestures = new Gestures(canvas, touching(this, canvas), signal);
    this.sizes = new ResizeObserver(() => this.resize(canvas));
    this.sizes.observe(canvas);

    const dark = matchMedia("(prefers-color-scheme: dark)");
    const relight = () => {
      this.surroundings.setDark(dark.matches);
      this.renderer.shadowMap.needsUpdate = true;
      this.redraw();
    };
    const restore = () => {
      listeners.onLoss(false);
      this.renderer.setClearAlpha(0);
      relight();
    };
    relight();
    dark.addEventListener("change", relight, { signal });
    canvas.addEventListener("webglcontextlost", () => listeners.onLoss(true), { signal });
    canvas.addEventListener("webglcontextrestored", restore, { signal });
  }

  get azimuth(): number {
    return this.rig.goal.azimuth;
  }

  show(room: JengaRoom, hand: Hand): void {
    const before = this.shown;
    const { position } = room;
    const { motion, landing, in_hand } = position;
    this.shown = { room, hand };
    const looks = ({ job, spot, aim, ready }: Hand) => JSON.stringify([job, spot, aim, ready]);
    if (before?.room.position === position && looks(before.hand) === looks(hand)) return;

    const [was, number] = [before?.room.history.length, room.history.length];
    if (was !== number) {
      const next = was !== undefined && motion?.number === was + 1 && !prefersReducedMotion();
      this.blocks.play(next ? motion : null, performance.now());
    }
    const aim = hand.aim ?? { slot: landing?.slots[0] ?? 0, offset: 0, angle: 0 };
    const above = aimed(position, aim);
    const hover = !hand.aim ? "watched" : hand.ready ? "aiming" : "laying";
    if (above) above.position.y += HOVER_MM[hover];
    this.blocks.stand(position);
    this.blocks.carry(in_hand?.block, above);
    if (!sameSpot(hand.spot, before?.hand.spot ?? null) && (hand.spot || before?.hand.spot)) {
      this.cancelGesture();
      if (hand.spot) this.rig.reveal((hand.spot.level + 0.5) * HEIGHT);
    }
    this.renderer.shadowMap.needsUpdate = true;
    this.redraw();
  }

  nudge(way: Nudge): void {
    this.rig.nudge(way);
    this.redraw();
  }

  cancelGesture(): void {
    this.gestures.cancel();
  }

  /** A drag by the viewer, which the camera follows without easing. */
  drag({ x, y }: Vector2): void {
    this.rig.drag(x, y);
    this.rig.advance(performance.now(), true);
    this.redraw();
  }

  redraw(): void {
    this.frame ??= requestAnimationFrame(() => this.draw());
  }

  meshAt(spot: Spot | null): Mesh | undefined {
    const block = spot && this.shown && blockAt(this.shown.room.position, spot);
    return this.blocks.all[block ?? -1];
  }

  dispose(): void {
    this.ending.abort();
    this.sizes.disconnect();
    clearTimeout(this.sharpening);
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.scene.traverse((part) => {
      if (!("geometry" in part)) return;
      const { geometry, material } = part as Mesh;
      geometry.dispose();
      (material as Material).dispose();
    });
    this.surroundings.lamp.dispose();
    this.renderer.dispose();
  }

  private resize({ clientWidth: width, clientHeight: height }: HTMLCanvasElement): void {
    if (!width || !height) return;
    this.rig.resize(width, height);
    this.director.reframe();
    this.redraw();
  }

  private draw(): void {
    this.frame = null;
    const { shown, blocks, rig, renderer, swipe } = this;
    if (!shown || rig.size.x === 1) return;
    const { room, hand } = shown;
    const now = performance.now();
    const playing = blocks.advance(now);
    this.director.direct(room, hand, blocks.act);
    const moving = rig.advance(now, !this.drawn) || playing;
    this.mark(room, hand);
    this.render(now, moving);
    renderer.shadowMap.needsUpdate = playing;
    this.drawn = true;
    if (moving) this.redraw();

    const corner = [0, 1].map((level) => towards(this.azimuth, level)).join();
    if (corner !== this.corner) this.listeners.onWalk(this.azimuth);
    this.corner = corner;
    this.listeners.onDraw({
      tags: this.tags(room),
      swipe,
      moving: moving || this.sharpness.coarse,
    });
  }

  private render(now: number, moving: boolean): void {
    const { size, camera } = this.rig;
    const ratio = this.sharpness.ratio(now, moving, size.x * size.y);
    const buffer = `${size.x} ${size.y} ${ratio}`;
    if (buffer !== this.buffer) this.renderer.setDrawingBufferSize(size.x, size.y, ratio);
    this.buffer = buffer;
    this.renderer.render(this.scene, camera);
    clearTimeout(this.sharpening);
    if (this.sharpness.coarse) this.sharpening = setTimeout(() => this.redraw(), REST_MS);
  }

  private mark({ position }: JengaRoom, { spot, aim, underWay }: Hand): void {
    const lit = position.fell ? undefined : this.meshAt(spot ?? position.held);
    for (const mesh of this.blocks.all) {
      mesh.material.emissive.set(ACCENT).multiplyScalar(mesh === lit ? 0.42 : 0);
    }
    const standing = !position.fell || this.blocks.act === "moving";
    this.blocks.roof.value = standing ? (position.open_levels + 0.5) * HEIGHT : 0;
    this.marks.markLanding(position, aim);
    this.marks.markBlock(this.meshAt(spot), spot?.level ?? 0, this.swipe ?? underWay);
  }

  /** On the end of each felt block that faces the viewer. */
  private tags({ position }: JengaRoom): Overlay["tags"] {
    if (position.fell || position.in_hand || this.swipe) return [];
    return position.felt.flatMap(({ level, slot, feel }) => {
      const mesh = this.meshAt({ level, slot });
      if (!mesh) return [];
      const end = axisOf(level).multiplyScalar((towards(this.azimuth, level) * LENGTH) / 2);
      const { x, y } = this.rig.toScreen(end.add(mesh.position));
      return { level, slot, feel, x, y };
    });
  }
}
