/**
 * Drops slips of the finger before any handler sees them, on every screen: the second half of a
 * double tap, and a tap on a control that has just taken another's place.
 */
import { arrivals, CONTROL, displacedAny, trackShifts } from "./controlShifts";
import type { Point } from "./motion";

/** Longer than a double tap, and about what it takes to notice a change and hold a finger back. */
export const SLIP_MS = 500;
/** Wider than a finger's wobble, and well short of the next dark square on a phone's board. */
const SPOT_PX = 30;
/** What is meant to be pressed again at once. A control joins with `data-repeats`. */
const REPEATS = "[data-repeats], textarea, input:not([type=checkbox], [type=radio], [type=file])";
const DISABLED = ":disabled, [aria-disabled=true]";

interface Press {
  down: PointerEvent;
  target: Element;
  /** The repeatable control that it is on, if any. */
  repeats: Element | null;
  slip: boolean;
  /** A slip that has become a drag. Its pointer events are let through, and its click is not. */
  dragged?: boolean;
}

interface Tap extends Pick<Press, "target" | "repeats"> {
  point: Point;
  /** When the finger lifted, or when the server answered, if that was later. */
  at: number;
}

let press: Press | null = null;
/** The latest tap that counted. Slips do not replace it, so tapping on and on gets through. */
let last: Tap | null = null;

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return [clientX, clientY];
}

function isNear(event: MouseEvent, [x, y]: Point): boolean {
  return Math.hypot(event.clientX - x, event.clientY - y) <= SPOT_PX;
}

function isSlip(down: PointerEvent, target: Element, repeats: Element | null): boolean {
  const [point, since] = [pointOf(down), down.timeStamp - SLIP_MS];
  const shifts = arrivals(target.closest(CONTROL), point, since);
  if (last && isNear(down, last.point)) {
    if (repeats && repeats === last.repeats) return false;
    return last.at > since || shifts.length > 0;
  }
  // Elsewhere only news is a surprise. What follows a tap at once was asked for.
  const expectedUntil = last ? last.at + SLIP_MS : 0;
  return shifts.some((shift) => shift.at > expectedUntil && displacedAny(shift, point));
}

function onDown(down: PointerEvent): void {
  press = null;
  if (down.button !== 0) return;
  const target = down.target as Element;
  const repeats = target.closest(REPEATS);
  press = { down, target, repeats, slip: isSlip(down, target, repeats) };
  if (press.slip) down.stopImmediatePropagation();
}

/** A piece may be dragged straight after a tap on it, so a press that travels is handed on. */
function onMove(event: PointerEvent): void {
  if (!press?.slip || press.dragged || !event.buttons || isNear(event, pointOf(press.down))) return;
  press.dragged = true;
  press.target.dispatchEvent(new PointerEvent("pointerdown", press.down));
}

function onUp(event: PointerEvent): void {
  if (!press) return;
  const { target, repeats, slip, dragged } = press;
  if (slip && !dragged) event.stopImmediatePropagation();
  else if (!target.closest(DISABLED)) {
    last = { target, repeats, point: pointOf(event), at: event.timeStamp };
  }
}

/** A slip must not move the focus or open a list, but a double click still selects a word. */
function onMouseDown(event: MouseEvent): void {
  if (!press?.slip) return;
  if (press.target !== last?.target || press.target.closest(CONTROL)) event.preventDefault();
}

function onClick(event: MouseEvent): void {
  // A click without a pointer comes from the keyboard or a script.
  if (!press || event.detail === 0) return;
  const { down, slip } = press;
  press = null;
  // A touch clicks what is under it when it lifts, which may have arrived since it came down.
  const control = (event.target as Element).closest(CONTROL);
  if (!slip && !arrivals(control, pointOf(event), down.timeStamp).length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Restarts the latest tap's half second when its answer comes, which on bad Wi-Fi is late. */
export function guardUntil<T>(answer: Promise<T>): Promise<T> {
  const tap = last;
  return answer.finally(() => {
    if (tap) tap.at = Math.max(tap.at, performance.now());
  });
}

export function guardTaps(): void {
  trackShifts();
  // A pinch's second finger is no tap, and neither is the press that `onMove` hands on.
  const own = (handle: (event: PointerEvent) => void) => (event: PointerEvent) =>
    event.isPrimary && event.isTrusted && handle(event);
  addEventListener("pointerdown", own(onDown), true);
  addEventListener("pointermove", own(onMove), true);
  addEventListener("pointerup", own(onUp), true);
  addEventListener("pointercancel", () => (press = null), true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}
