/** Plays and positions, put into words. */

import type { Games, Seat } from "../../net/wire";
import type { RoomOf } from "../game";
import { pathOf, readPieces } from "./squares";
import { spoken, t } from "./texts";

export function logLine(play: Games["checkers"]["play"]): string {
  if (play.type === "huffed") return t.huffed(play.square);
  return play.huffed ? `${play.move}, ${t.huffed(play.huffed)}` : play.move;
}

/** Explains a huff from when it happens, and to its victim until they move again. */
export function explainHuff({ history, seats }: RoomOf<"checkers">, viewer: Seat | null): string {
  const moves = history.flatMap(({ seat, play }, step) => {
    if (play.type !== "piece_moved") return [];
    const next = history[step + 1]?.play;
    return { seat, play, huffed: next?.type === "huffed" ? next.square : play.huffed };
  });
  const [before, last] = [moves.at(-2), moves.at(-1)];
  const offence = last?.huffed ? last : before?.seat === viewer ? before : undefined;
  if (!offence?.huffed) return "";
  const { seat, play, huffed } = offence;
  const penalty = seat === viewer ? t.youMissed(huffed) : t.missed(seats[seat]?.name ?? "", huffed);
  return play.taken.length ? `${penalty} ${t.stoppedShort}` : penalty;
}

/** Whether the piece on that square was a king when it got there. */
function arrivedAsKing(history: RoomOf<"checkers">["history"], square: string): boolean {
  const arrivals = history.flatMap(({ play }) =>
    play.type === "piece_moved" && pathOf(play.move).at(-1) === square ? play.king : [],
  );
  return arrivals.at(-1) ?? false;
}

/** A play as a sentence, because a screen reader would read its notation as "c3 minus d4". */
export function say(
  { history, seats }: RoomOf<"checkers">,
  step: number,
  viewer: Seat | null,
): string {
  const played = history[step];
  if (!played) return "";
  const { seat, play } = played;
  if (play.type === "huffed") return spoken.huffed(play.square);
  const [from = "", ...via] = pathOf(play.move);
  const route = spoken.route(from, via.slice(0, -1), via.at(-1) ?? "");
  return [
    seat === viewer
      ? spoken.youMove(route, play.taken)
      : spoken.moves(seats[seat]?.name ?? "", route, play.taken),
    play.king && !arrivedAsKing(history.slice(0, step), from) && spoken.crowned,
    play.huffed && spoken.huffed(play.huffed),
  ]
    .filter(Boolean)
    .join(" ");
}

export function describe({ position }: RoomOf<"checkers">): string[] {
  const pieces = [...readPieces(position.fen)];
  return [true, false].flatMap((white) =>
    [false, true].flatMap((king) => {
      const found = pieces.filter(([, each]) => each.white === white && each.king === king);
      const squares = found.map(([square]) => square).join(", ");
      return squares ? `${spoken.pieces(white, king)}: ${squares}.` : [];
    }),
  );
}
