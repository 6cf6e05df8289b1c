/** Remembers how the latest renders moved the controls on the screen. */
import { options } from "preact";
import type { Point } from "./motion";

export const CONTROL = "a, button, input, label, select, summary, textarea";
/** More than a page makes in the half second for which a shift matters. */
const KEPT = 16;

interface Place {
  box: DOMRect;
  words: string;
}

type Layout = Map<Element, Place>;

/** One render that showed, moved or renamed a control. */
export interface Shift {
  at: number;
  before: Layout;
  after: Layout;
}

let shifts: Shift[] = [];

/** The controls that a finger can reach: those in view, and not behind a dialog. */
function measure(): Layout {
  const layout: Layout = new Map();
  if (document.hidden) return layout; // measuring would lay out a page that nobody sees
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const height = innerHeight;
  for (const control of top.querySelectorAll(CONTROL)) {
    const box = control.getBoundingClientRect();
    if (box.bottom <= 0 || box.top >= height) continue;
    // Without digits, so that a button with a countdown stays the same button.
    layout.set(control, { box, words: control.textContent.replace(/\d/g, "") });
  }
  return layout;
}

function covers(place: Place | undefined, [x, y]: Point): boolean {
  const box = place?.box;
  return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function isSame(was: Place | undefined, { box, words }: Place): boolean {
  return was?.words === words && was.box.x === box.x && was.box.y === box.y;
}

export function trackShifts(): void {
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      const before = measure();
      render();
      const after = measure();
      if ([...after].every(([control, place]) => isSame(before.get(control), place))) return;
      shifts = [...shifts, { at: performance.now(), before, after }].slice(-KEPT);
    });
}

/** The shifts after the time `since` that put this control, as it now reads, on this point. */
export function arrivals(control: Element | null, point: Point, since: number): Shift[] {
  if (!control) return [];
  return shifts.filter(({ at, before, after }) => {
    const [was, now] = [before.get(control), after.get(control)];
    return at > since && covers(now, point) && !(covers(was, point) && was?.words === now?.words);
  });
}

/** Whether some control was on this point before the shift. */
export function displacedAny({ before }: Shift, point: Point): boolean {
  return [...before.values()].some((place) => covers(place, point));
}
