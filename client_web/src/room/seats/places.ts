/** What differs in a room for more than two, whose players finish one by one. */
import { boardOf } from "../../games";
import type { RoomView, Seat } from "../../net/wire";

export function isForMany({ seats, free_seats = 0 }: RoomView): boolean {
  return seats.length + free_seats > 2;
}

/** That seat's place, from the moment when it plays no more. */
export function placeOf(room: RoomView, seat: Seat | null): number | undefined {
  const order = room.outcome?.order;
  if (order && seat !== null) return order.indexOf(seat) + 1;
  return boardOf(room)
    .places?.(room)
    .find((each) => each.seat === seat)?.place;
}
