import type { RoomView, Seat } from "../../net/wire";
import { isForMany } from "./places";
import { SeatBar } from "./SeatBar";

/** For more than two: how many seats clockwise from the near one sit at an edge's left and right. */
const CORNERS = { far: [1, 2], near: [0, 3] };

interface Props {
  room: RoomView;
  edge: "near" | "far";
  /** The seat at the bottom, or at the bottom left. */
  near: Seat;
  own: Seat | null;
  online: boolean[];
  chance?: number;
}

/** The players along one edge of the board. Three or four sit each by their own corner. */
export function Seats({ near, own, ...bar }: Props) {
  const { room, edge } = bar;
  if (!isForMany(room)) {
    const seat = edge === "near" ? near : 1 - near;
    return <SeatBar {...bar} seat={seat} own={seat === own} />;
  }
  if (!room.chance.salt) return null; // the lot has yet to seat them
  return (
    <div class={`seats ${edge}`}>
      {CORNERS[edge].map((corner) => {
        const seat = (near + corner) % 4;
        if (!room.seats[seat]) return <span key={corner} />;
        return <SeatBar key={corner} {...bar} seat={seat} own={seat === own} />;
      })}
    </div>
  );
}
