interface Played {
  play: { type: string };
}

/** The latest play of that type, with its seat. */
export function lastPlay<Each extends Played, Type extends Each["play"]["type"]>(
  history: Each[],
  type: Type,
) {
  return history.filter(({ play }) => play.type === type).at(-1) as
    | (Each & { play: { type: Type } })
    | undefined;
}
