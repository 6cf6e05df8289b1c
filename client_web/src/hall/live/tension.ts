import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { boardOf } from "../../games";
import { useStream } from "../../net/streams";
import { addCutIn } from "./endings";

/** By room: how close its game is and how near its end, from 0 to 1. */
export type Tensions = Map<string, number>;

interface Props {
  id: string;
  tensions: Tensions;
  /** Whether the hall may be interrupted for this game's ending. */
  cutsIn: boolean;
}

/** Follows one room's tension and ending. It draws nothing, so a move there redraws nothing. */
export function TensionTracker({ id, tensions, cutsIn }: Props) {
  const { view } = useStream<"room">(id);
  const last = useRef(view);
  // Before the tournament's next patch, which would give the result away.
  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    if (cutsIn && before && !before.outcome && view && boardOf(view).endsInSpectacle?.(view))
      addCutIn(before);
  }, [view, cutsIn]);
  const game = view && boardOf(view);
  // A failure here costs only a later start: the board fetches its code again.
  useEffect(() => void game?.preload?.().catch(() => {}), [game]);
  useEffect(() => {
    if (view?.phase === "playing" && !view.pause) tensions.set(id, boardOf(view).tension(view));
    return () => void tensions.delete(id);
  }, [id, view, tensions]);
  return null;
}
