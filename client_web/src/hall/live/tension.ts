import { useEffect } from "preact/hooks";
import { boardOf } from "../../games";
import { useStream } from "../../net/streams";

/** By room: how close its game is and how near its end, from 0 to 1. */
export type Tensions = Map<string, number>;

/** Keeps one room's tension up to date. It draws nothing, so a move there redraws nothing. */
export function TensionTracker({ id, tensions }: { id: string; tensions: Tensions }) {
  const { view } = useStream<"room">(id);
  useEffect(() => {
    if (view?.phase === "playing" && !view.pause) tensions.set(id, boardOf(view).tension(view));
    return () => void tensions.delete(id);
  }, [id, view, tensions]);
  return null;
}
