import { useEffect, useRef, useState } from "preact/hooks";
import { boardOf } from "../../games";
import type { RoomView } from "../../net/wire";

/** With more views than this waiting, the page skips to the latest. */
const MOST_WAITING = 4;

interface Paced<Room> {
  /** The room as far as the board has shown it. */
  room: Room;
  /** The room one play later, while the board shows that play. */
  ahead?: RoomView;
}

function showingMs(room: RoomView | undefined, next: RoomView | undefined): number {
  if (!room || next?.history.length !== room.history.length + 1 || document.hidden) return 0;
  const { paced, settling } = boardOf(next);
  return (paced && settling?.(next)) || 0;
}

/** Lets a paced game's plays through one by one, so that no word or clock runs ahead of a pawn. */
export function usePacedRoom<Room extends RoomView | undefined>(latest: Room): Paced<Room> {
  const pace = useRef({ room: latest, latest, waiting: [] as Room[] }).current;
  const [, wake] = useState(0);
  if (latest !== pace.latest) {
    pace.latest = latest;
    pace.waiting = pace.waiting.length < MOST_WAITING ? [...pace.waiting, latest] : [latest];
  }
  while (pace.waiting.length && !showingMs(pace.room, pace.waiting[0])) {
    pace.room = pace.waiting.shift() as Room;
  }
  const [ahead] = pace.waiting;
  useEffect(() => {
    if (!ahead) return;
    const timer = setTimeout(
      () => {
        if (pace.waiting[0] === ahead) pace.room = pace.waiting.shift() as Room;
        wake((times) => times + 1);
      },
      showingMs(pace.room, ahead),
    );
    return () => clearTimeout(timer);
  }, [ahead, pace]);
  return { room: pace.room, ahead };
}
