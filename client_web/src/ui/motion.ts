import { useLayoutEffect, useRef } from "preact/hooks";

export type Point = readonly [x: number, y: number];

export function translate([x, y]: Point): string {
  return `translate(${x}px, ${y}px)`;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Carries an element, already drawn at the last point, there along the others. */
export function glide(element: Element | null | undefined, points: Point[], ms: number): void {
  if (prefersStillness()) return;
  const frames = points.map((point) => ({ transform: translate(point), easing: "ease-in-out" }));
  element?.animate(frames, { duration: ms });
}

/** Runs when a count has grown since the last render: for news, not for what was there on arrival. */
export function useGrowth(count: number | undefined, grown: (from: number) => void): void {
  const seen = useRef(count);
  useLayoutEffect(() => {
    const from = seen.current;
    seen.current = count;
    if (from !== undefined && count !== undefined && count > from) grown(from);
  });
}
