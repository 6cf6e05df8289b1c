/** What anybody can see of how the tower stands, measured for those who get it in words. */
import type { JengaView } from "../../../net/wire";

const PITCH_MM = 25.5;
/** Less than these would not be noticed in the picture. */
const SEEN_MM = 5;
const SEEN_RADIANS = 0.08;
/** From about this many blocks taken, a touch can be enough to topple the tower. */
const SHAKY_TURNS = 12;

export interface Posture {
  leans: boolean;
  /** The levels that are shifted or twisted on the one below. */
  askew: number[];
  shaky: boolean;
}

/** Where a level's middle is, and how far it is turned from square; null if it has no block. */
function middleOf({ levels, poses, held }: JengaView, level: number) {
  const blocks = levels[level] ?? [];
  const middles = poses.flatMap(([block, x, , z, , j, , w]) => {
    const slot = blocks.indexOf(block);
    if (slot < 0 || (held?.level === level && held.slot === slot)) return [];
    const aside = (slot - 1) * PITCH_MM;
    const twist = Math.asin(Math.sin(4 * Math.atan2(j, w) + (level % 2) * Math.PI)) / 2;
    return { x: x / 10 - (level % 2 ? aside : 0), z: z / 10 - (level % 2 ? 0 : aside), twist };
  });
  const mean = (part: "x" | "z" | "twist") =>
    middles.reduce((sum, each) => sum + each[part], 0) / middles.length;
  return middles.length ? { x: mean("x"), z: mean("z"), twist: mean("twist") } : null;
}

export function postureOf(position: JengaView): Posture {
  const middles = position.levels.map((_, level) => middleOf(position, level));
  const apart = (lower: number, upper: number, radians: number) => {
    const [a, b] = [middles[lower], middles[upper]];
    if (!a || !b) return false;
    return Math.hypot(a.x - b.x, a.z - b.z) >= SEEN_MM || Math.abs(a.twist - b.twist) >= radians;
  };
  const leans = apart(0, position.open_levels, Infinity);
  const askew = [...middles.keys()].filter((level) => apart(level - 1, level, SEEN_RADIANS));
  return { leans, askew, shaky: leans || position.turns >= SHAKY_TURNS };
}
