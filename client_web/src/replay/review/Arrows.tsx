import type { Point } from "../../ui/browser/motion";
import { t } from "../texts";

/** In hundredths of the board. */
const PIECE_RADIUS = 3;
const LEGEND_PATH: Point[] = [
  [-2, 3.5],
  [12, 3.5],
];

/** The move played and the better one, over the board. They differ in line as well as in colour. */
export function Arrows({ paths: [played, better] }: { paths: [Point[], Point[]] }) {
  return (
    <svg class="arrows" viewBox="0 0 100 100" aria-hidden="true">
      <Arrow kind="played" path={played} />
      <Arrow kind="better" path={better} />
    </svg>
  );
}

function Arrow({ kind, path }: { kind: string; path: Point[] }) {
  const [[start, second], [from, to]] = [path, path.slice(-2)];
  if (!start || !second || !from || !to) return null;
  // From the piece's edge, so that the piece can still be read.
  const clear = PIECE_RADIUS / Math.hypot(second[0] - start[0], second[1] - start[1]);
  const edge = start.map((at, axis) => at + clear * ((second[axis] ?? at) - at));
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g class={`arrow-mark ${kind}`}>
      <polyline points={[edge, ...path.slice(1)].join(" ")} />
      <path d="M2.2 0l-4.4 2.8v-5.6z" transform={`translate(${to}) rotate(${angle})`} />
    </g>
  );
}

export function ArrowLegend() {
  return (
    <small class="arrow-key" aria-hidden="true">
      {(["played", "better"] as const).map((kind) => (
        <span key={kind}>
          <svg viewBox="0 0 15 7" aria-hidden="true">
            <Arrow kind={kind} path={LEGEND_PATH} />
          </svg>{" "}
          {t[kind]}{" "}
        </span>
      ))}
    </small>
  );
}
