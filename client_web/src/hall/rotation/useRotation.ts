/** Which scene is on show. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { useTimeout } from "../../ui/hooks/useTimeout";
import type { Scene } from "../frame/scene";

const SECONDS = { calls: 10, live: 25, bracket: 9, final: 12, podium: 15, welcome: 15 };

interface Holds {
  paused: boolean;
  drawing: boolean;
}

/** The scene, and a way to step to a neighbour. A cup that ends cuts in with its podium. */
export function useRotation(scenes: Scene[], { paused, drawing }: Holds) {
  const [shown, show] = useState({ key: scenes[0]?.key, index: 0, turn: 0 });
  const found = scenes.findIndex(({ key }) => key === shown.key);
  const index = found >= 0 ? found : shown.index % scenes.length;
  const scene = scenes[index];
  const cut = (to: number) => show({ key: scenes[to]?.key, index: to, turn: shown.turn + 1 });
  const step = (by: number) => cut((index + by + scenes.length) % scenes.length);
  const held = paused || drawing;
  useTimeout(
    1000 * SECONDS[scene?.kind ?? "welcome"],
    `${scene?.key} ${shown.turn} ${held}`,
    () => {
      if (!held) step(1);
    },
  );
  // A stand-in for a scene that has gone keeps its place when the list shifts again.
  useLayoutEffect(() => {
    if (found < 0 && scene) cut(index);
  });
  // After a draw, people look first for where to go.
  useOnIncrease(drawing ? 0 : 1, () => cut(0));

  const podiums = scenes.filter(({ kind }) => kind === "podium").map(({ key }) => key);
  const [celebrated] = useState(() => new Set(podiums));
  useOnIncrease(podiums.length, () => {
    const fresh = podiums.find((key) => !celebrated.has(key));
    for (const key of podiums) celebrated.add(key);
    if (fresh) cut(scenes.findIndex(({ key }) => key === fresh));
  });
  return [scene, step] as const;
}
