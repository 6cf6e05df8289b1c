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

/**
 * Calls `draw` on every frame, with 0 for `delayMs` and then rising to 1 over `ms`. Returns what
 * ends it at once. It is for SVG's own `transform`, as WebKit misplaces CSS pixels under zoom.
 */
export function tween(ms: number, draw: (part: number) => void, delayMs = 0): () => void {
  const start = performance.now() + delayMs;
  let frame = 0;
  function step() {
    const part = Math.min(1, Math.max(0, (performance.now() - start) / ms));
    draw(part);
    if (part < 1) frame = requestAnimationFrame(step);
  }
  if (!prefersReducedMotion()) step();
  return () => {
    cancelAnimationFrame(frame);
    draw(1);
  };
}
