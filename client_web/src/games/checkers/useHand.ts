/** Entering a move square by square. It only matches taps against the server's options. */
import { useState } from "preact/hooks";
import type { TableProps } from "../game";
import { pathOf, readPieces } from "./squares";
import type { CheckersRoom } from "./types";

type Slip = "blocked" | "notThere" | "mustCapture" | null;

export function useHand({ room, seat, sent, move }: TableProps<CheckersRoom>) {
  const { position, turn } = room;
  const [held, hold] = useState({ decision: -1, path: [] as string[], slip: null as Slip });
  const active = turn !== null && turn.seat === seat && !sent;
  const current = active && held.decision === turn.decision;
  const sentPath = typeof sent?.move === "string" ? pathOf(sent.move) : [];
  const path = current ? held.path : sentPath;
  const hints = room.rules.capture === "forced";

  const set = (next: string[], slip: Slip = null) =>
    hold({ decision: turn?.decision ?? -1, path: next, slip });
  const whole = (squares: string[]) =>
    position.options.find((option) => pathOf(option).join() === squares.join());
  const onward = (squares: string[]) =>
    position.options
      .map(pathOf)
      .filter((option) => squares.every((square, n) => option[n] === square))
      .flatMap((option) => option[squares.length] ?? []);

  function finish(squares: string[]): void {
    set([]);
    move({ type: "move_piece", move: whole(squares) });
  }

  /** Returns whether the piece on that square is now in hand. */
  function touch(square: string): boolean {
    if (!active) return false;
    if (position.offenders.length) {
      if (position.offenders.includes(square)) move({ type: "huff", square });
      return false;
    }
    // Before anything else: a capture may circle back to the square that it began on.
    if (path.length && onward(path).includes(square)) {
      const longer = [...path, square];
      const option = whole(longer);
      // Without hints a jump never ends by itself: that would tell whether it could go on.
      if (option && (hints || !option.includes(":"))) finish(longer);
      else set(longer);
      return false;
    }
    if (square === path.at(-1)) return true;
    const own = readPieces(position.fen).get(square)?.white === (position.white === seat);
    if (path.length > 1 || !own) {
      if (path.length) set(path, "notThere");
      return false;
    }
    const canMove = !hints || onward([]).includes(square);
    if (canMove) set([square]);
    else set([], position.must_capture ? "mustCapture" : "blocked");
    return canMove;
  }

  return {
    active,
    path,
    slip: current ? held.slip : null,
    targets: active && hints && path.length ? onward(path) : [],
    ringed: active && position.must_capture && path.length < 2 ? onward([]) : position.offenders,
    touch,
    drop: () => set([]),
    end: active && !hints && path.length > 1 ? () => finish(path) : null,
  };
}

export type Hand = ReturnType<typeof useHand>;
