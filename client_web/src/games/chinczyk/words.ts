/** Plays and positions, put into words. */

import type { ChinczykBlocked, ChinczykOption, ChinczykView, Seat } from "../../net/wire";
import type { RoomOf } from "../game";
import { cornerOf, fromNearStart, onTrack } from "./layout";
import { obstacles, spoken, t } from "./texts";

export function logLine(
  room: RoomOf<"chinczyk">,
  { seat, play }: RoomOf<"chinczyk">["history"][number],
  viewer: Seat | null,
) {
  if (play.type === "retired") return "";
  const name = room.seats[seat]?.name ?? "";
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
  if (play.type === "retired") return "";
  if (play.type === "rolled") return `${logLine(room, played, viewer)}.`;
  const [pawn, to] = [play.pawn + 1, spoken.to(play.to)];
  const victim = viewer !== null && viewer !== seat ? spoken.yoursTaken : spoken.taken;
  return [
    seat === viewer
      ? spoken.youMove(pawn, to)
      : spoken.moves(room.seats[seat]?.name ?? "", pawn, to),
    play.captured !== null && victim(play.captured + 1),
    play.auto && spoken.auto,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describe({ seats, position }: RoomOf<"chinczyk">, viewer: Seat | null): string[] {
  return position.pawns.flatMap((pawns, seat, all) =>
    pawns.map((at, pawn) => {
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

function obstacleText({ pawn, why }: ChinczykBlocked): string {
  const [number, partner] = pawn ? [2, 1] : [1, 2];
  return {
    other_bound: t.bound(partner),
    needs_opening: t.needOpening,
    start_taken: obstacles.start,
    own_pawn: obstacles.own(number),
    overshoots: obstacles.overshoots(number),
  }[why];
}

/** The server's reasons why these pawns cannot move. A reason that both share is said once. */
export function whyBlocked(pawns: ChinczykBlocked[]): string {
  return [...new Set(pawns.map(obstacleText))].join(" ");
}
