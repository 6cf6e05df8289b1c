export type Direction = 1 | -1;

/** Radians about the vertical, from +z towards +x. From here slot 0 is on the left on every level. */
export const START_AZIMUTH = -0.68;

/** The way along a level's axis that leads towards a viewer who stands at `azimuth`. */
export function towards(azimuth: number, level: number): Direction {
  return (level % 2 ? Math.cos(azimuth) : Math.sin(azimuth)) > 0 ? 1 : -1;
}

/** The way in which a level's slots count up, from that viewer's left to right. */
export function rightwards(azimuth: number, level: number): Direction {
  return towards(azimuth, level) === towards(START_AZIMUTH, level) ? 1 : -1;
}
