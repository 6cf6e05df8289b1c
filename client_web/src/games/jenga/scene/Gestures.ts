import { Vector2 } from "three";
import type { JengaLimits } from "../../../net/wire";
import { type Stroke, swiped } from "../input/strokes";
import type { Direction } from "../input/viewpoint";
import type { Spot } from "../tower";

/** Farther than this, a touch is no tap. */
const SLOP_PX = 9;
/** A drag on a block that stays shorter is a tap, and one that comes back to this is called off. */
const SHORTEST_PX = 16;
/** A drag that strays more from the block's line pulls it if it goes down, and pushes if up. */
const MOST_ASKEW = Math.cos(1);
/** A longer gap between two events is a rest, which does not count against a swipe's speed. */
const LONGEST_GAP_MS = 100;
/** Allows a longer gap for each pixel travelled, because a slow device reports seldom. */
const CREEPING_MS_A_PIXEL = 7;
/** Scales a swipe's speed down, because an unhurried swipe must not count as a jerk. */
const SWIPE_TO_STROKE_SPEED = 0.55;

export interface BlockGrip {
  spot: Spot;
  /** Pixels on the screen for one millimetre along the level's axis. */
  along: Vector2;
  /** The way along that axis that leads towards the viewer. */
  near: Direction;
  limits: JengaLimits;
}

/** A block in the tower, or the one that is being laid. */
export type Grip = BlockGrip | "carried";

export interface Swipe extends Stroke {
  spot: Spot;
}

export interface GestureHandlers {
  /** A drag that grips nothing moves the camera. */
  grip(at: Vector2): Grip | null;
  tap(at: Vector2): void;
  hover(at: Vector2): void;
  drag(by: Vector2): void;
  zoom(factor: number): void;
  preview(swipe: Swipe | null): void;
  stroke(swipe: Swipe): void;
  carry(to: Vector2): void;
}

interface Touch {
  from: Vector2;
  grip: Grip | null;
  moved: boolean;
  time: number;
  movingMs: number;
  swipe: Swipe | null;
}

function swipeOf({ spot, along, near, limits }: BlockGrip, travel: Vector2, ms: number) {
  if (travel.length() < SHORTEST_PX) return null;
  const pixels = travel.dot(along) / along.length();
  const inLine = Math.abs(pixels) >= travel.length() * MOST_ASKEW;
  const mm = (inLine ? pixels : travel.y * near) / along.length();
  const speed = (Math.abs(mm) * SWIPE_TO_STROKE_SPEED * 1000) / Math.max(1, ms);
  return { spot, ...swiped(mm, speed, limits) };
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
        // In the canvas's own frame, which a shared device turns round for the far player.
        const { offsetX, offsetY } = event as PointerEvent;
        handle(event as PointerEvent, new Vector2(offsetX, offsetY));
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
      touch.moved ||= at.distanceTo(touch.from) > (touch.grip ? SHORTEST_PX : SLOP_PX);
      const longest = Math.max(LONGEST_GAP_MS, at.distanceTo(was) * CREEPING_MS_A_PIXEL);
      touch.movingMs += Math.min(longest, timeStamp - touch.time);
      touch.time = timeStamp;
      if (touch.moved) this.dragTo(touch, was, at);
    }
    if (was) fingers.set(pointerId, at);
  }

  private dragTo(touch: Touch, was: Vector2, at: Vector2): void {
    const { grip } = touch;
    if (!grip) this.on.drag(at.clone().sub(was));
    else if (grip === "carried") this.on.carry(at);
    else {
      touch.swipe = swipeOf(grip, at.clone().sub(touch.from), touch.movingMs);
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
