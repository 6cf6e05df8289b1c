/** Who sits at which edge of a shared screen. */
import { byName } from "../../language";
import type { RoomView, Seat } from "../../net/wire";
import { storedSignal } from "../../storage";
import { isForMany } from "../seats/places";

export type Edge = "bottom" | "left" | "top" | "right";

/** The names last typed for a game around this device. */
export const typedNames = storedSignal<string[]>("together", []);

/**
 * The seat at the bottom. It goes by the person, as nobody should change chairs after the lot for
 * the first move, a reload or a rematch.
 */
export function nearSeat({ seats }: RoomView, held: Seat[]): Seat {
  const holder = typedNames.peek()[0]?.trim();
  const [first] = [...seats.entries()]
    .filter(([seat]) => held.includes(seat))
    .sort(
      ([, a], [, b]) =>
        (a.entry ?? 0) - (b.entry ?? 0) ||
        Number(b.name === holder) - Number(a.name === holder) ||
        byName(a, b),
    );
  return first?.[0] ?? 0;
}

/** How many places clockwise from the near seat this one is. */
export function placesFrom(room: RoomView, near: Seat, seat: Seat): number {
  return isForMany(room) ? (seat - near + 4) % 4 : Number(seat !== near);
}

/** The seats along each edge. More than two have an edge each only if the screen is `roomy`. */
export function edgesOf(room: RoomView, near: Seat, roomy: boolean): [Edge, Seat[]][] {
  const edges: Edge[] = !isForMany(room)
    ? ["bottom", "top"]
    : roomy
      ? ["bottom", "left", "top", "right"]
      : ["bottom", "top", "top", "bottom"];
  const place = (seat: Seat) => placesFrom(room, near, seat);
  const clockwise = [...room.seats.keys()].sort((a, b) => place(a) - place(b));
  return [...new Set(edges)].map((edge) => [
    edge,
    clockwise.filter((seat) => edges[place(seat)] === edge),
  ]);
}
