/** Plays and positions, put into words. */

import type { ChinczykOption, ChinczykView, Seat } from "../../net/wire";
import { colourName } from "../colours";
import type { RoomOf } from "../game";
import { cornerOf, fromNearStart, onTrack } from "./layout";
import { spoken, t } from "./texts";

export function logLine(
  room: RoomOf<"chinczyk">,
  { seat, play }: RoomOf<"chinczyk">["history"][number],
  viewer: Seat | null,
) {
  const name = room.seats[seat]?.name ?? "";
  if (play.type === "retired") return t.leaves(name);
  const parts =
    play.type === "rolled"
      ? [
          seat === viewer ? t.youRolled(play.die) : t.rolled(name, play.die),
          !play.playable && t.noMove,
        ]
      : [`${t.pawn(play.pawn + 1)}: ${t.where(play.to)}`, play.captured !== null && t.captures];
  return [...parts, play.auto && t.auto].filter(Boolean).join(" – ");
}

export function say(room: RoomOf<"chinczyk">, step: number, viewer: Seat | null): string {
  const played = room.history[step];
  if (!played) return "";
  const { seat, play } = played;
  if (play.type === "retired") return ""; // it is told with the player's place
  if (play.type === "rolled") return `${logLine(room, played, viewer)}.`;
  const [pawn, to] = [play.pawn + 1, spoken.to(play.to)];
  const owner = play.captured_seat ?? 1 - seat;
  const theirs = room.seats.length > 2 ? spoken.takenFrom : spoken.taken;
  const victim = owner === viewer ? spoken.yoursTaken : theirs;
  return [
    seat === viewer
      ? spoken.youMove(pawn, to)
      : spoken.moves(room.seats[seat]?.name ?? "", pawn, to),
    play.captured !== null && victim(play.captured + 1, room.seats[owner]?.name ?? ""),
    play.auto && spoken.auto,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describe({ seats, position }: RoomOf<"chinczyk">, viewer: Seat | null): string[] {
  return position.pawns.flatMap((pawns, seat, all) =>
    (hasLeft(position, seat) ? [] : pawns).map((at, pawn) => {
      const square = fromNearStart(at, cornerOf(seat, viewer ?? 0, all.length));
      const theirs = viewer !== null && viewer !== seat && onTrack(at);
      const where = t.where(at) + (theirs ? ` (${spoken.yourSquare(square)})` : "");
      return `${spoken.pawnOf(seat === viewer ? "" : (seats[seat]?.name ?? ""), pawn + 1)}: ${where}.`;
    }),
  );
}

/** Where that option's pawn would go, and whether it would capture there. */
export function describeOption({ capturing }: ChinczykView, { pawn, to }: ChinczykOption): string {
  return spoken.to(to) + (capturing.includes(pawn) ? `, ${spoken.withCapture}` : "");
}

/** The place of a player who is done while the others may play on. */
export function placingOf({ classic }: ChinczykView, seat: Seat | null) {
  return classic?.places.find((each) => each.seat === seat);
}

/** Whether the player has left, and their pawns are off the board. */
export function hasLeft(position: ChinczykView, seat: Seat): boolean {
  const placing = placingOf(position, seat);
  return placing !== undefined && placing.reason !== "home";
}

export function places({ seats, position }: RoomOf<"chinczyk">) {
  return (position.classic?.places ?? []).map(({ seat, place, reason }) => {
    const what = reason === "home" ? t.allHome : reason === "time" ? t.timedOut : t.leaves;
    return { seat, place, news: `${what(seats[seat]?.name ?? "")}: ${t.place(place)}.` };
  });
}

/** The few words under a player's name. */
export function side({ seats, position, outcome }: RoomOf<"chinczyk">, seat: Seat): string {
  const many = seats.length > 2;
  const placing = many && placingOf(position, seat);
  if (outcome?.order) return t.place(outcome.order.indexOf(seat) + 1);
  if (placing) return hasLeft(position, seat) ? t.out : t.place(placing.place);
  const missed = position.missed[seat];
  const colour = colourName(seats[seat]?.colour ?? "");
  if (!missed) return colour;
  const most = position.most_missed;
  return many ? t.missedShort(missed, most) : `${colour} · ${t.missed(missed, most)}`;
}
