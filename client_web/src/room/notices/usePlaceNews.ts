import { boardOf } from "../../games";
import type { RoomView, Seat } from "../../net/wire";
import { play } from "../../ui/browser/sound";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { say } from "../../ui/messages/speech";
import { toast } from "../../ui/messages/toasts";

/** Tells who has just finished or left, while the others play on. */
export function usePlaceNews(room: RoomView, own: Seat | null): void {
  const places = boardOf(room).places?.(room) ?? [];
  useOnIncrease(places.length, (from) => {
    if (room.outcome) return;
    for (const { seat, place, news } of places.slice(from)) {
      // A player's own place is in their prompt, which a toast would cover.
      (seat === own ? say : toast)(news);
      if (seat === own && place === 1) play("win");
    }
  });
}
