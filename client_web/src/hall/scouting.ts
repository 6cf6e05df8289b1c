/** Finding the board that is most worth showing. */
import { useEffect } from "preact/hooks";
import { boardOf } from "../games";
import type { Cup, Room } from "../net/protocol";
import { useStream } from "../net/streams";
import { roundsOf } from "../tournament/layout";

/** A socket may watch 64 streams, and one that is let go lingers: twice this must fit. */
const MOST_WATCHED = 24;

export type Tensions = Map<string, number>;

/** Of too many, those nearest to their cup's final. */
export function liveRooms(cups: Cup[]): string[] {
  return cups
    .flatMap(({ matches }) => {
      // Not the last match's round: a late entrant's match comes after the final's.
      const last = roundsOf(matches).at(-1) ?? 0;
      return matches.flatMap(({ room, status, round }) =>
        room && status === "playing" ? { room, toGo: last - round } : [],
      );
    })
    .sort((a, b) => a.toGo - b.toGo)
    .slice(0, MOST_WATCHED)
    .map(({ room }) => room);
}

/** Watches a room unseen, so that a move there redraws nothing else. */
export function Scout({ id, tensions }: { id: string; tensions: Tensions }) {
  const { view } = useStream<Room>(id);
  useEffect(() => {
    if (view?.phase === "playing" && !view.pause) tensions.set(id, boardOf(view).tension(view));
    return () => void tensions.delete(id);
  }, [id, view, tensions]);
  return null;
}
