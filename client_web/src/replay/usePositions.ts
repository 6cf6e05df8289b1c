import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Position, RoomView } from "../net/wire";
import { useFetched } from "./useFetched";

/** The position before the first play and after each, as far as they have arrived. */
export function usePositions({ id, history, position }: RoomView) {
  const none: Position[] = [];
  const known = useRef({ positions: none, history, takeBacks: 0 }).current;
  const [, redraw] = useState(0);
  const firstTakenBack = known.history.findIndex(({ at }, n) => history[n]?.at !== at);
  if (firstTakenBack >= 0) {
    known.positions = known.positions.slice(0, firstTakenBack + 1);
    known.takeBacks++;
  }
  known.history = history;
  // The newest position comes with the room's view, so following a live game asks for nothing.
  if (known.positions.length === history.length) known.positions = [...known.positions, position];

  const from = known.positions.length;
  // The fragment is never sent. It keeps an answer from before a take-back from being used.
  const path = `/api/rooms/${id}/replay?from=${from}#${known.takeBacks}` as const;
  const { answer, refusal } = useFetched<"GET /api/rooms/{id}/replay">(
    from <= history.length ? path : null,
  );
  useLayoutEffect(() => {
    if (!answer) return;
    const all = [...known.positions, ...answer.positions];
    known.positions = all.slice(0, known.history.length + 1);
    redraw((times) => times + 1);
  }, [answer, known]);
  return { positions: known.positions, refusal };
}
