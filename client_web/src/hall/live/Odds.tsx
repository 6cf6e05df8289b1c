import { boardOf } from "../../games";
import type { RoomView, Seat } from "../../net/wire";
import { percentOf } from "../../room/seats/odds";
import { t } from "../../room/texts";

export function Odds({ room, chance, seats }: { room: RoomView; chance: number; seats: Seat[] }) {
  const { Token } = boardOf(room);
  return (
    <figure class="hall-odds">
      <figcaption>{t.chanceToWin}</figcaption>
      {seats.map((seat) => (
        <p key={seat}>
          <span class="unseen">{room.seats[seat]?.name}: </span>
          <Token room={room} seat={seat} />
          <b>{percentOf(chance, seat)}%</b>
        </p>
      ))}
      <div>
        {seats.map((seat) => (
          <i
            key={seat}
            class={`paint-${room.seats[seat]?.colour ?? "none"}`}
            style={{ "--share": percentOf(chance, seat) }}
          />
        ))}
      </div>
    </figure>
  );
}
