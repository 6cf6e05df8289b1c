/** What the prompt under the board says. */
import type { Seat } from "../../../net/wire";
import type { RoomOf } from "../../game";
import { lastPlay } from "../../lastPlay";
import { logLine } from "../words";
import { obstacles, t } from "./texts";

type Room = RoomOf<"chinczyk">;
type Blocked = Room["position"]["blocked"][number];

/** More reasons than this would not fit under a phone's board. */
const MOST_REASONS = 2;

/** The server's reasons why these pawns cannot move. A reason that they share is said once. */
export function whyBlocked({ position }: Room, pawns: Blocked[]): string {
  const { classic } = position;
  const reasons = pawns.map(
    ({ pawn, why }) =>
      ({
        other_bound: t.bound(2 - pawn),
        needs_opening: classic ? t.needSix : t.needOpening,
        start_taken: obstacles.start,
        own_pawn: obstacles.own(pawn + 1),
        overshoots: obstacles.overshoots(pawn + 1),
      })[why],
  );
  return [...new Set(reasons)].slice(0, MOST_REASONS).join(" ");
}

/** The last roll, or the capture that it led to. */
export function news(room: Room, seat: Seat | null): string | undefined {
  const last = room.history.at(-1);
  if (last?.play.type === "pawn_moved" && last.play.captured !== null) {
    const name = room.seats[last.seat]?.name ?? "";
    if (last.seat === seat) return t.youCapture;
    return (last.play.captured_seat ?? 1 - last.seat) === seat ? t.takesYours(name) : t.takes(name);
  }
  if (room.turn?.seat === seat && last?.seat !== seat && room.position.classic?.tries) {
    return undefined; // a phone needs the room for the tries
  }
  const roll = lastPlay(room.history, "rolled");
  return roll && `${logLine(room, roll, seat)}.`;
}

export function instruction(room: Room, seat: Seat | null, choosing: boolean): string {
  const { history, position, turn } = room;
  const { classic } = position;
  const mine = turn?.seat === seat;
  const whyPassed = whyBlocked(room, position.passed[seat ?? -1] ?? []);
  if (choosing) return t.pick;
  // After the last player's roll, "Try 1 of 3" would read as theirs.
  if (classic?.tries && (mine || classic.tries < classic.most_tries)) {
    const attempt = t.attempt(classic.most_tries - classic.tries + 1, classic.most_tries);
    return mine ? `${t.needSix} ${attempt}` : attempt;
  }
  // Among several players, a reason is old news once the next has rolled.
  const stale = classic && history.at(-1)?.seat !== seat;
  if (seat !== null && !mine) return stale ? "" : whyPassed;
  if (position.die !== null) return mine && classic ? t.movesItself : "";
  if (history.filter(({ play }) => play.type !== "retired").at(-1)?.seat === turn?.seat) {
    if (whyPassed) return `${whyPassed} ${t.again}`;
    return position.bound === null ? t.again : t.bound(position.bound + 1);
  }
  return position.pawns[seat ?? -1]?.every((at) => at === 0) ? t.needOpening : "";
}
