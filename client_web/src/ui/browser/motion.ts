export type Point = readonly [x: number, y: number];

export function translate([x, y]: Point): string {
  return `translate(${x}px, ${y}px)`;
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Animates an element along the points. It must already be drawn at the last one. */
export function glide(element: Element | null | undefined, points: Point[], ms: number): void {
  if (prefersReducedMotion()) return;
  const frames = points.map((point) => ({ transform: translate(point), easing: "ease-in-out" }));
  element?.animate(frames, { duration: ms });
}
