import type { RoomView } from "../../net/wire";

export function paintOf(room: RoomView, seat: number): string {
  return room.seats[seat]?.colour ?? "none";
}

/** Each colour's own sign, for those who cannot tell the colours apart. About 20 units wide. */
export const SIGNS: Record<string, string> = {
  red: "M0 9C-15-1-8-14 0-5 8-14 15-1 0 9z",
  blue: "M0-11 8.5 0 0 11-8.5 0z",
  green: "M0-10 10 8h-20z",
  yellow: "M0-11 3-3.8 10.5-3.4 4.7 1.6 6.5 9 0 5-6.5 9-4.7 1.6-10.5-3.4-3-3.8z",
};
