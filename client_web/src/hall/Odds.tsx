import type { Room, Seat } from "../net/protocol";
import { percentOf } from "../room/chance";
import { t } from "../room/texts";

export function Odds({ room, chance, seats }: { room: Room; chance: number; seats: Seat[] }) {
  return (
    <figure class="hall-odds">
      <figcaption>{t.chanceToWin}</figcaption>
      <div>
        {seats.map((seat) => (
          <p
            key={seat}
            class={`paint-${room.seats[seat]?.colour ?? "none"}`}
            style={{ "--share": percentOf(chance, seat) }}
          >
            <span class="unseen">{room.seats[seat]?.name}: </span>
            <b>{percentOf(chance, seat)}%</b>
          </p>
        ))}
      </div>
    </figure>
  );
}
