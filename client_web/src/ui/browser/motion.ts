export type Point = readonly [x: number, y: number];

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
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

/** Moves an SVG element along the points. Its parent must already stand at the last one. */
export function glide(element: Element | null | undefined, points: Point[], ms: number): void {
  const [endX, endY] = points.at(-1) ?? [0, 0];
  const hops = points.length - 1;
  tween(ms, (part) => {
    const hop = Math.min(hops - 1, Math.floor(part * hops));
    const [[ax, ay] = [endX, endY], [bx, by] = [endX, endY]] = points.slice(hop);
    const eased = (1 - Math.cos(Math.PI * (part * hops - hop))) / 2;
    const offset = [ax + (bx - ax) * eased - endX, ay + (by - ay) * eased - endY];
    element?.setAttribute("transform", `translate(${offset})`);
  });
}
