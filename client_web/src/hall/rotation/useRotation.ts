/** Which scene is on show. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { useTimeout } from "../../ui/hooks/useTimeout";
import type { Scene } from "../frame/scene";

const SECONDS = {
  calls: 10,
  names: 10,
  live: 25,
  bracket: 9,
  final: 12,
  round: 10,
  standings: 10,
  awards: 12,
  podium: 15,
  welcome: 15,
};

interface Options {
  paused: boolean;
  drawing: boolean;
}

/** The scene, and a way to step to a neighbour. A cup that ends cuts in with its podium. */
export function useRotation(scenes: Scene[], { paused, drawing }: Options) {
  const [shown, show] = useState({ key: scenes[0]?.key, index: 0, cuts: 0 });
  const found = scenes.findIndex(({ key }) => key === shown.key);
  const index = found >= 0 ? found : shown.index % scenes.length;
  const scene = scenes[index];
  const cutTo = (to: number) => show({ key: scenes[to]?.key, index: to, cuts: shown.cuts + 1 });
  const step = (by: number) => cutTo((index + by + scenes.length) % scenes.length);
  const held = paused || drawing;
  useTimeout(
    1000 * SECONDS[scene?.kind ?? "welcome"],
    `${scene?.key} ${shown.cuts} ${held}`,
    () => {
      if (!held) step(1);
    },
  );
  // When the scene on show has gone, adopt the one that took its index, so that it stays on show if
  // the list shifts again.
  useLayoutEffect(() => {
    if (found < 0 && scene) cutTo(index);
  });
  // After a draw, go to the first scene, the calls: people look first for where to go.
  useOnIncrease(drawing ? 0 : 1, () => cutTo(0));

  const podiums = scenes.filter(({ kind }) => kind === "podium").map(({ key }) => key);
  const [celebrated] = useState(() => new Set(podiums));
  // A podium that is taken back is celebrated again when it returns.
  for (const key of celebrated) if (!podiums.includes(key)) celebrated.delete(key);
  useOnIncrease(podiums.length, () => {
    const fresh = podiums.find((key) => !celebrated.has(key));
    for (const key of podiums) celebrated.add(key);
    if (fresh) cutTo(scenes.findIndex(({ key }) => key === fresh));
  });
  return [scene, step] as const;
}
