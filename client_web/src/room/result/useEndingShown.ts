import { useEffect, useRef, useState } from "preact/hooks";
import { boardOf } from "../../games";
import type { RoomView } from "../../net/wire";

/**
 * False while the play that ended the game is still being animated, which its result would spoil.
 */
export function useEndingShown(room: RoomView | undefined, speed = 1): boolean {
  const plays = room?.history.length;
  const seen = useRef({ plays, until: 0 });
  const [, wake] = useState(0);
  if (room && plays !== seen.current.plays) {
    const fresh = room.history.length - 1 === seen.current.plays;
    const ms = fresh ? (boardOf(room).settling?.(room) ?? 0) : 0;
    seen.current = { plays, until: performance.now() + ms / speed };
  }
  const left = room?.outcome ? seen.current.until - performance.now() : 0;
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => wake((times) => times + 1), left);
    return () => clearTimeout(timer);
  }, [left]);
  return left <= 0;
}
