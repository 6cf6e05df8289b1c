/** The entry point of the 3D picture. Only this folder imports three.js, and it loads on demand. */
import { type Material, type Mesh, Scene, type Vector2, WebGLRenderer } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { JengaFelt } from "../../../net/wire";
import { prefersReducedMotion } from "../../../ui/browser/motion";
import type { RoomOf } from "../../game";
import { blockAt, feelAt, sameSpot } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import { towards } from "../input/viewpoint";
import type { Spot } from "../tower";
import { AdaptiveResolution, REST_MS } from "./AdaptiveResolution";
import { AutoFraming } from "./AutoFraming";
import { Blocks } from "./Blocks";
import { Gestures, type Swipe } from "./Gestures";
import { axisOf, HEIGHT, LENGTH, WIDTH } from "./geometry";
import { type GestureHost, gestureHandlers } from "./gestureHandlers";
import { ACCENT, aimed, Markers } from "./Markers";
import { type CameraStep, OrbitCamera } from "./OrbitCamera";
import { Surroundings } from "./Surroundings";

/** How high the block in hand floats. The player who aims it must see its ghost beneath. */
const HOVER_MM = { aiming: 26, laying: 8, watched: 16 };

/** What the page lays over the picture. */
export interface Overlay {
  tags: (Spot & { feel: JengaFelt["feel"]; x: number; y: number })[];
  swipe: Swipe | null;
  /** Whether another frame follows. */
  moving: boolean;
}

interface Listeners {
  onDraw(overlay: Overlay): void;
  /** The camera has come round to another corner of the tower. */
  onOrbit(azimuth: number): void;
  /** The WebGL context has been lost, or restored. */
  onLoss(lost: boolean): void;
}

/** Draws a room's tower. It renders a frame only when something has changed. */
export class TowerRenderer implements GestureHost {
  private readonly shape = new RoundedBoxGeometry(LENGTH, HEIGHT, WIDTH, 1, 0.9);
  readonly orbit = new OrbitCamera();
  readonly blocks = new Blocks(this.shape);
  readonly markers = new Markers(this.shape);
  shown: { room: RoomOf<"jenga">; input: MoveInput } | null = null;
  swipe: Swipe | null = null;
  private readonly framing = new AutoFraming(this.orbit);
  private readonly surroundings = new Surroundings();
  private readonly scene = new Scene().add(this.surroundings, this.blocks, this.markers);
  private readonly renderer: WebGLRenderer;
  private readonly gestures: Gestures;
  private readonly disposal = new AbortController();
  private readonly sizes: ResizeObserver;
  private frame: number | null = null;
  private readonly resolution = new AdaptiveResolution();
  private fullRedrawTimer?: number;
  private buffer = "";
  private drawn = false;
  private corner = "";

  constructor(
    context: WebGL2RenderingContext,
    private readonly listeners: Listeners,
  ) {
    const canvas = context.canvas as HTMLCanvasElement;
    const { signal } = this.disposal;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearAlpha(0);
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    this.gestures = new Gestures(canvas, gestureHandlers(this, canvas), signal);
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
    return this.orbit.goal.azimuth;
  }

  show(room: RoomOf<"jenga">, input: MoveInput, speed: number): void {
    const before = this.shown;
    const { position } = room;
    const { motion, landing, in_hand } = position;
    this.shown = { room, input };
    const appearance = ({ mode, spot, aim, ready }: MoveInput) =>
      JSON.stringify([mode, spot, aim, ready]);
    if (before?.room.position === position && appearance(before.input) === appearance(input))
      return;

    const [was, number] = [before?.room.history.length, room.history.length];
    if (was !== number) {
      const next = was !== undefined && motion?.number === was + 1 && !prefersReducedMotion();
      this.blocks.play(next ? motion : null, performance.now(), speed);
    }
    const aim = input.aim ?? { slot: landing?.slots[0] ?? 0, offset: 0, angle: 0 };
    const above = aimed(position, aim);
    const hover = !input.aim ? "watched" : input.ready ? "aiming" : "laying";
    if (above) above.position.y += HOVER_MM[hover];
    this.blocks.setRestPoses(position);
    this.blocks.carry(in_hand?.block, above);
    if (before && before.input.mode !== input.mode) this.cancelGesture();
    if (input.spot && !sameSpot(input.spot, before?.input.spot ?? null))
      this.orbit.reveal((input.spot.level + 0.5) * HEIGHT);
    this.renderer.shadowMap.needsUpdate = true;
    this.redraw();
  }

  nudge(way: CameraStep): void {
    this.orbit.nudge(way);
    this.redraw();
  }

  cancelGesture(): void {
    this.gestures.cancel();
  }

  /** A drag by the viewer, which the camera follows without easing. */
  drag({ x, y }: Vector2): void {
    this.orbit.drag(x, y);
    this.orbit.advance(performance.now(), true);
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
    this.disposal.abort();
    this.sizes.disconnect();
    clearTimeout(this.fullRedrawTimer);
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
    this.orbit.resize(width, height);
    this.framing.reframe();
    this.redraw();
  }

  private draw(): void {
    this.frame = null;
    const { shown, blocks, orbit, renderer, swipe } = this;
    if (!shown || orbit.size.x === 1) return;
    const { room, input } = shown;
    const now = performance.now();
    const playing = blocks.advance(now);
    this.framing.update(room, input, blocks.phase);
    const moving = orbit.advance(now, !this.drawn) || playing;
    this.mark(room, input);
    this.render(now, moving);
    renderer.shadowMap.needsUpdate = playing;
    this.drawn = true;
    if (moving) this.redraw();

    const corner = [0, 1].map((level) => towards(this.azimuth, level)).join();
    if (corner !== this.corner) this.listeners.onOrbit(this.azimuth);
    this.corner = corner;
    this.listeners.onDraw({
      tags: this.tags(room),
      swipe,
      moving: moving || this.resolution.coarse,
    });
  }

  private render(now: number, moving: boolean): void {
    const { size, camera } = this.orbit;
    const ratio = this.resolution.ratio(now, moving, size.x * size.y);
    const buffer = `${size.x} ${size.y} ${ratio}`;
    if (buffer !== this.buffer) this.renderer.setDrawingBufferSize(size.x, size.y, ratio);
    this.buffer = buffer;
    this.renderer.render(this.scene, camera);
    clearTimeout(this.fullRedrawTimer);
    if (this.resolution.coarse) this.fullRedrawTimer = setTimeout(() => this.redraw(), REST_MS);
  }

  private mark({ position }: RoomOf<"jenga">, input: MoveInput): void {
    const { aim, underWay } = input;
    const spot = this.swipe?.spot ?? input.spot;
    const lit = position.fell ? undefined : this.meshAt(spot ?? position.held);
    for (const mesh of this.blocks.all) {
      mesh.material.emissive.set(ACCENT).multiplyScalar(mesh === lit ? 0.42 : 0);
    }
    const upright = !position.fell || this.blocks.phase === "moving";
    this.blocks.roof.value = upright ? (position.open_levels + 0.5) * HEIGHT : 0;
    this.markers.markLanding(position, aim);
    const slide = this.swipe ?? underWay;
    // Arrows invite a drag, so a block that holds the tower gets none.
    const stuck = feelAt(position, spot) === "stuck";
    const inviting = slide || !stuck || input.firm || position.held;
    this.markers.markBlock(inviting ? this.meshAt(spot) : undefined, spot?.level ?? 0, slide);
  }

  /** Where to label each block that has been felt: on the end that faces the viewer. */
  private tags({ position }: RoomOf<"jenga">): Overlay["tags"] {
    if (position.fell || position.in_hand || this.swipe) return [];
    return position.felt.flatMap(({ level, slot, feel }) => {
      const mesh = this.meshAt({ level, slot });
      if (!mesh) return [];
      const end = axisOf(level).multiplyScalar((towards(this.azimuth, level) * LENGTH) / 2);
      const { x, y } = this.orbit.toScreen(end.add(mesh.position));
      return { level, slot, feel, x, y };
    });
  }
}
