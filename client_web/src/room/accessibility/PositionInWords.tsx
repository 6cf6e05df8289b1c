import { boardOf } from "../../games";
import type { RoomView, Seat } from "../../net/wire";
import { spoken } from "./texts";

/** The position for a screen reader, under a heading that it can reach with one key. */
export function PositionInWords({ room, seat }: { room: RoomView; seat: Seat | null }) {
  const lines = room.phase === "waiting" ? undefined : boardOf(room).describe?.(room, seat);
  if (!lines) return null;
  return (
    <section class="unseen position">
      <h2>{spoken.position}</h2>
      {[...lines.entries()].map(([number, line]) => (
        <p key={number}>{line}</p>
      ))}
    </section>
  );
}
