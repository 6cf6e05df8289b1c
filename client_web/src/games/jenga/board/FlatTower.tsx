import type { JengaView } from "../../../net/wire";
import { START_AZIMUTH } from "../input/viewpoint";
import type { Pose } from "../tower";
import { t } from "./texts";

type Point = [x: number, y: number, z: number];

const HALF: Point = [37.5, 7.5, 12.5];
const ELEVATION = 0.3;
/** By the axis that a face looks along: the ends, the top and the sides. */
const PAINTS = ["#b57c4d", "#f0d09a", "#d9a566"];
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/** A point of a block as the viewer has it: to the right, down, and nearer. */
function seen([, x, y, z, ...turn]: Pose, [a, b, c]: Point): Point {
  const [i = 0, j = 0, k = 0, w = 1] = turn.map((part) => part / 10_000);
  const [p, q, r] = [2 * (j * c - k * b), 2 * (k * a - i * c), 2 * (i * b - j * a)];
  const east = x / 10 + a + w * p + j * r - k * q;
  const up = y / 10 + b + w * q + k * p - i * r;
  const south = z / 10 + c + w * r + i * q - j * p;
  const near = east * Math.sin(START_AZIMUTH) + south * Math.cos(START_AZIMUTH);
  return [
    east * Math.cos(START_AZIMUTH) - south * Math.sin(START_AZIMUTH),
    near * Math.sin(ELEVATION) - up * Math.cos(ELEVATION),
    near * Math.cos(ELEVATION) + up * Math.sin(ELEVATION),
  ];
}

const depthOf = (pose: Pose, point: Point = [0, 0, 0]) => seen(pose, point)[2];

/** The corners of the face across that axis which is turned to the viewer. */
function face(pose: Pose, axis: number): Point[] {
  const at = (...signs: number[]) =>
    HALF.map((half, n) => half * (signs[(n - axis + 3) % 3] ?? 0)) as Point;
  const side = depthOf(pose, at(1)) > depthOf(pose) ? 1 : -1;
  return CORNERS.map(([u, v]) => seen(pose, at(side, u, v)));
}

/** A still drawing of the tower, for a projector whose computer has no WebGL. */
export function FlatTower({ position: { poses } }: { position: JengaView }) {
  const layer = (pose: Pose) => Math.floor(pose[2] / 150);
  const faces = [...poses]
    .sort((a, b) => layer(a) - layer(b) || depthOf(a) - depthOf(b))
    .flatMap((pose) => PAINTS.map((paint, axis) => ({ paint, corners: face(pose, axis) })));
  const [[left, width], [top, height]] = ([0, 1] as const).map((axis) => {
    const values = faces.flatMap(({ corners }) => corners.map((corner) => corner[axis]));
    const least = Math.min(...values) - 20;
    return [least, Math.max(...values) + 20 - least];
  }) as [number[], number[]];
  return (
    <svg class="jenga-flat" viewBox={`${left} ${top} ${width} ${height}`} role="img">
      <title>{t.drawing}</title>
      {faces.map(({ paint, corners }, n) => (
        <polygon
          key={n}
          points={corners.map(([x, y]) => `${x},${y}`).join(" ")}
          fill={paint}
          stroke="#6d472b"
          stroke-width="0.6"
        />
      ))}
    </svg>
  );
}
