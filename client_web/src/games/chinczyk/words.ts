/** Plays and positions, put into words. */
import type { Played, Seat } from "../../net/protocol";
import { TRACK } from "./layout";
import { hindrances, spoken, t } from "./texts";
import { type ChinczykRoom, PAWNS, type Pawn, type Play, SEATS } from "./types";

export function written(room: ChinczykRoom, { seat, play }: Played<Play>, viewer: Seat | null) {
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

export function say(room: ChinczykRoom, step: number, viewer: Seat | null): string {
  const played = room.history[step];
  if (!played) return "";
  const { seat, play } = played;
  if (play.type === "rolled") return `${written(room, played, viewer)}.`;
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

/** The same square of the track, as the other player counts it. */
function acrossTheBoard(progress: number): number {
  return ((progress - 1 + TRACK / 2) % TRACK) + 1;
}

const onTrack = (progress: number) => progress > 0 && progress <= TRACK;

export function describe({ seats, position }: ChinczykRoom, viewer: Seat | null): string[] {
  return SEATS.flatMap((seat) =>
    PAWNS.map((pawn) => {
      const at = position.pawns[seat][pawn];
      const theirs = viewer !== null && viewer !== seat && onTrack(at);
      const where = t.where(at) + (theirs ? ` (${spoken.yourSquare(acrossTheBoard(at))})` : "");
      return `${spoken.pawnOf(seat === viewer ? "" : (seats[seat]?.name ?? ""), pawn + 1)}: ${where}.`;
    }),
  );
}

/** Where that pawn would go with the roll that waits. */
export function prospect({ position }: ChinczykRoom, seat: Seat, to: number): string {
  const takes = onTrack(to) && position.pawns[seat ? 0 : 1].includes(acrossTheBoard(to));
  return spoken.to(to) + (takes ? `, ${spoken.withCapture}` : "");
}

/** Why a pawn cannot play a roll. Only for one that the server has not offered. */
export function hindrance(pawns: readonly number[], pawn: Pawn, die: number, bound: Pawn | null) {
  const [at = 0, other] = [pawns[pawn], pawns[1 - pawn]];
  if (bound !== null && bound !== pawn) return t.bound(bound + 1);
  if (at === 0) return other === 1 && [1, 6].includes(die) ? hindrances.start : t.needOpening;
  return at + die === other ? hindrances.own(pawn + 1) : hindrances.overshoots(pawn + 1);
}

/** Why this player's last roll had no move, for as long as their pawns stand as they stood. */
export function whyPassed({ history, position, rules }: ChinczykRoom, seat: Seat): string {
  const step = history.map((played) => played.seat).lastIndexOf(seat);
  const roll = history[step]?.play;
  const hit = ({ play }: Played<Play>) => play.type === "pawn_moved" && play.captured !== null;
  if (roll?.type !== "rolled" || roll.playable || history.slice(step).some(hit)) return "";
  const began =
    history
      .slice(0, step)
      .map((played) => played.seat === seat)
      .lastIndexOf(false) + 1;
  const moved = history
    .slice(began, step)
    .flatMap(({ play }) => (play.type === "pawn_moved" ? play.pawn : []));
  const bound = rules.six === "same-pawn" ? (moved[0] ?? null) : null;
  const pawns = position.pawns[seat];
  // A pawn that is home has nothing to explain, unless a six has tied the turn to it.
  const tried = PAWNS.filter((pawn) => bound !== null || pawns[pawn] <= TRACK);
  return [...new Set(tried.map((pawn) => hindrance(pawns, pawn, roll.die, bound)))].join(" ");
}
