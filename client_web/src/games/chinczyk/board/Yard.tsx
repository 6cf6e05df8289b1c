import type { Seat } from "../../../net/wire";
import { Die } from "../../Die";
import type { RoomOf } from "../../game";
import { yardOf } from "../layout";
import { paintOf } from "../paints";
import { placingOf } from "../words";
import { Medal } from "./Medal";

interface Props {
  /** The room as far as the page has told it. */
  told: RoomOf<"chinczyk">;
  /** The plays that the board shows, which may be one more. */
  history: RoomOf<"chinczyk">["history"];
  /** Whether the last of them is news. */
  fresh: boolean;
  seat: Seat;
  corner: number;
  /** Whether this is the viewer's yard, and they may roll now or have just asked to. */
  hand?: "inviting" | "shaking";
}

/** What lies in a player's yard: their medal, or the die if it is their turn or was just now. */
export function Yard({ told, history, fresh, seat, corner, hand }: Props) {
  const transform = `translate(${yardOf(corner)})`;
  const placing = placingOf(told.position, seat);
  if (placing?.reason === "home") return <Medal place={placing.place} transform={transform} />;

  const step = history.map(({ play }) => play.type).lastIndexOf("rolled");
  const roll = history[step];
  const face = roll?.seat === seat && roll.play.type === "rolled" ? roll.play.die : 0;
  const onTurn = told.turn?.seat === seat;
  if (placing || (!face && !onTurn)) return null;
  const shaking = hand === "shaking";
  const state = shaking ? "shaking unconfirmed" : (hand ?? "");
  return (
    <g class={`die-spot paint-${paintOf(told, seat)} ${state}`} transform={transform}>
      {onTurn && <rect class="turn" x="-192" y="-192" width="384" height="384" rx="44" />}
      <circle class="felt" r="72" />
      {hand === "inviting" && <circle class="halo" r="108" />}
      <g transform="scale(1.38)">
        <Die
          key={face ? step : "blank"}
          face={shaking ? 0 : face}
          tumbles={face > 0 && fresh && step === history.length - 1}
        />
        {shaking && <circle class="awaiting" r="76" />}
      </g>
    </g>
  );
}
