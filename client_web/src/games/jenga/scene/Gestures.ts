import { Vector2 } from "three";
import type { JengaLimits } from "../../../net/wire";
import { type Stroke, swiped } from "../input/strokes";

/** Farther than this, a touch is no tap. */
const SLOP_PX = 9;
/** A swipe that is shorter, or strays more from the block's line, is called off. */
const SHORTEST_PX = 16;
const MOST_ASKEW = Math.cos(1);
/** A longer gap between two events is a rest, which does not count against a swipe's speed. */
const LONGEST_GAP_MS = 100;
/** Allows a longer gap for each pixel travelled, because a slow device reports seldom. */
const CREEPING_MS_A_PIXEL = 7;
/** Scales a swipe's speed down, because an unhurried swipe must count as a gentle stroke. */
const SWIPE_TO_STROKE_SPEED = 0.55;

export interface Grip {
  what: "block" | "ghost";
  /** Pixels on the screen for one millimetre along the level's axis. */
  along: Vector2;
  limits: JengaLimits;
}

export interface GestureHandlers {
  /** Only the marked block and the ghost can be gripped; any other drag moves the camera. */
  grip(at: Vector2): Grip | null;
  tap(at: Vector2): void;
  hover(at: Vector2): void;
  drag(by: Vector2): void;
  zoom(factor: number): void;
  preview(swipe: Stroke | null): void;
  stroke(swipe: Stroke): void;
  shift(mm: number): void;
}

interface Touch {
  from: Vector2;
  grip: Grip | null;
  moved: boolean;
  time: number;
  movingMs: number;
  swipe: Stroke | null;
}

/** Tells taps, swipes, drags and pinches apart. Where a touch lands decides what it can grip. */
export class Gestures {
  private readonly fingers = new Map<number, Vector2>();
  private touch: Touch | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly on: GestureHandlers,
    signal: AbortSignal,
  ) {
    const listen = (type: string, handle: (event: PointerEvent, at: Vector2) => void) => {
      const locate = (event: Event) => {
        const { clientX, clientY } = event as PointerEvent;
        const { left, top } = canvas.getBoundingClientRect();
        handle(event as PointerEvent, new Vector2(clientX - left, clientY - top));
      };
      canvas.addEventListener(type, locate, { signal });
    };
    listen("pointerdown", (event, at) => {
      if (event.button !== 0) return this.cancel();
      canvas.setPointerCapture(event.pointerId);
      this.press(event, at);
    });
    listen("pointermove", (event, at) => this.move(event, at));
    listen("pointerup", (event) => this.lift(event));
    listen("pointercancel", (event) => {
      this.cancel();
      this.lift(event);
    });
    const wheel = (event: WheelEvent) => {
      event.preventDefault();
      on.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : 0.0015)));
    };
    canvas.addEventListener("wheel", wheel, { signal, passive: false });
  }

  cancel(): void {
    this.touch = null;
    this.on.preview(null);
  }

  private press({ pointerId, isPrimary, timeStamp }: PointerEvent, at: Vector2): void {
    if (isPrimary) this.fingers.clear();
    this.fingers.set(pointerId, at);
    if (this.fingers.size > 1) this.cancel();
    else {
      const grip = this.on.grip(at);
      this.touch = { from: at, grip, moved: false, time: timeStamp, movingMs: 0, swipe: null };
    }
  }

  private move({ pointerId, timeStamp }: PointerEvent, at: Vector2): void {
    const { touch, fingers, on } = this;
    const was = fingers.get(pointerId);
    const other = [...fingers.values()].find((finger) => finger !== was);
    if (!was) on.hover(at);
    else if (other) {
      on.zoom(Math.max(1, at.distanceTo(other)) / Math.max(1, was.distanceTo(other)));
      on.drag(at.clone().sub(was).divideScalar(2));
    } else if (touch) {
      touch.moved ||= at.distanceTo(touch.from) > SLOP_PX;
      const longest = Math.max(LONGEST_GAP_MS, at.distanceTo(was) * CREEPING_MS_A_PIXEL);
      touch.movingMs += Math.min(longest, timeStamp - touch.time);
      touch.time = timeStamp;
      if (touch.moved && touch.grip) this.slide(touch, touch.grip, at);
      else if (touch.moved) on.drag(at.clone().sub(was));
    }
    if (was) fingers.set(pointerId, at);
  }

  private slide(touch: Touch, { what, along, limits }: Grip, at: Vector2): void {
    const travel = at.clone().sub(touch.from);
    const mm = travel.dot(along) / along.lengthSq();
    if (what === "ghost") this.on.shift(mm);
    else {
      const pixels = Math.abs(mm) * along.length();
      const meant = pixels >= Math.max(SHORTEST_PX, travel.length() * MOST_ASKEW);
      const speed = (Math.abs(mm) * SWIPE_TO_STROKE_SPEED * 1000) / Math.max(1, touch.movingMs);
      touch.swipe = meant ? swiped(mm, speed, limits) : null;
      this.on.preview(touch.swipe);
    }
  }

  private lift({ pointerId }: PointerEvent): void {
    if (!this.fingers.delete(pointerId)) return;
    const { touch } = this;
    this.cancel();
    if (touch?.swipe) this.on.stroke(touch.swipe);
    else if (touch && !touch.moved) this.on.tap(touch.from);
  }
}
