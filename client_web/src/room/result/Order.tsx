import { boardOf } from "../../games";
import type { RoomView, Seat } from "../../net/wire";
import { common } from "../../ui/texts";

/** Everybody by place, after a game for more than two. */
export function Order({ room, own }: { room: RoomView; own: Seat | null }) {
  const { Token } = boardOf(room);
  if (!room.outcome?.order) return null;
  return (
    <ol class="finishers">
      {room.outcome.order.map((seat, n) => (
        <li key={seat}>
          <b>{n + 1}.</b> <Token room={room} seat={seat} />
          <span>
            {room.seats[seat]?.name}
            {seat === own && ` (${common.you})`}
          </span>
        </li>
      ))}
    </ol>
  );
}
