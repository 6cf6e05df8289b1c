import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomView, Seat } from "../../net/wire";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { playInWords } from "../accessibility/Commentary";
import { spoken } from "../accessibility/texts";
import { tell } from "./news";
import { t } from "./texts";

/** What a player missed between two views: turns that were played for them, and the last play. */
function meanwhile(was: RoomView, room: RoomView, seat: Seat): string {
  const kept = was.history.filter(({ at }, step) => room.history[step]?.at === at).length;
  const plays = room.history.slice(kept);
  const own = plays.filter((played) => played.seat === seat);
  const auto = own.filter(({ play }) => "auto" in play && play.auto).length;
  const last = plays.at(-1);
  return [
    kept < was.history.length && spoken.takenBack,
    auto > 0 && t.playedForYou(auto),
    last && last.seat !== seat && playInWords(room, room.history.length - 1, seat),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Tells a player of a declined offer, and of what happened while they had no connection. */
export function useNews(room: RoomView, seat: Seat | null, returns: number): void {
  const before = useRef(room);
  useOnIncrease(returns, () => {
    const missed = seat !== null && meanwhile(before.current, room, seat);
    // The commentary reads the plays out.
    if (missed) tell(room.id, `${t.meanwhile} ${missed}`, { aloud: false });
  });
  useLayoutEffect(() => {
    before.current = room;
  });

  const offers = seat === null ? undefined : room.seats[seat]?.offers;
  const answered = offers && offers - Number(room.offer === seat);
  useOnIncrease(answered, () => {
    const opponent = room.seats[seat ? 0 : 1]?.name ?? "";
    if (room.phase === "playing") tell(room.id, t.declined(opponent));
  });
}
