import type { RoomView, Seat } from "../../net/wire";
import { t } from "../texts";

/**
 * The chance of winning, play by play: the near seat's share from below, the other's from above.
 */
export function Chart({ room, chances, near }: { room: RoomView; chances: number[]; near: Seat }) {
  const steps = Math.max(1, chances.length - 1);
  const line = chances.map(
    (chance, n) => `${n},${(100 * (near ? chance : 1 - chance)).toFixed(1)}`,
  );
  const [own, other] = [room.seats[near], room.seats[near ? 0 : 1]];
  return (
    <div class="chart" role="img" aria-label={t.chart(own?.name ?? "", other?.name ?? "")}>
      <svg viewBox={`0 0 ${steps} 100`} preserveAspectRatio="none" aria-hidden="true">
        <polygon class={`paint-${other?.colour ?? "none"}`} points={`0,0 ${line} ${steps},0`} />
        <polygon class={`paint-${own?.colour ?? "none"}`} points={`0,100 ${line} ${steps},100`} />
        <path class="even" d={`M0 50H${steps}`} />
        <polyline points={line.join(" ")} />
      </svg>
      <span>{other?.name}</span>
      <span>{own?.name}</span>
    </div>
  );
}
