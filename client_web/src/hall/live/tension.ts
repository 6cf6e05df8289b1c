import { useEffect } from "preact/hooks";
import { boardOf } from "../../games";
import type { Room } from "../../net/protocol";
import { useStream } from "../../net/streams";

export type Tensions = Map<string, number>;

/** Watches a room unseen, so that a move there redraws nothing else. */
export function TensionTracker({ id, tensions }: { id: string; tensions: Tensions }) {
  const { view } = useStream<Room>(id);
  useEffect(() => {
    if (view?.phase === "playing" && !view.pause) tensions.set(id, boardOf(view).tension(view));
    return () => void tensions.delete(id);
  }, [id, view, tensions]);
  return null;
}
