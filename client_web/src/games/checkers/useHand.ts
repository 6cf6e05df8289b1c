/** Entering a move square by square. It only matches taps against the server's options. */
import { useState } from "preact/hooks";
import type { TableProps } from "../game";
import { anyGame, useSlip } from "../useSlip";
import { pathOf, readPieces } from "./squares";
import { slips } from "./texts";
import type { CheckersRoom } from "./types";

export function useHand({ room, seat, sent, move }: TableProps<CheckersRoom>) {
  const { position, turn, rules } = room;
  const [held, hold] = useState({ decision: -1, path: [] as string[] });
  const [slip, refuse] = useSlip(room);
  const active = turn !== null && turn.seat === seat && !sent;
  const sentPath = typeof sent?.move === "string" ? pathOf(sent.move) : [];
  const path = active && held.decision === turn.decision ? held.path : sentPath;
  const hints = rules.capture === "forced";

  function set(next: string[], why: string | null = null): void {
    hold({ decision: turn?.decision ?? -1, path: next });
    refuse(why);
  }
  const whole = (squares: string[]) =>
    position.options.find((option) => pathOf(option).join() === squares.join());
  const onward = (squares: string[]) => [
    ...new Set(
      position.options
        .map(pathOf)
        .filter((option) => squares.every((square, n) => option[n] === square))
        .flatMap((option) => option[squares.length] ?? []),
    ),
  ];

  function finish(squares: string[]): void {
    set([]);
    move({ type: "move_piece", move: whole(squares) });
  }

  function whyNot(): string {
    const capture = position.must_capture_most ? slips.mustCaptureMost : slips.mustCapture;
    return position.must_capture ? `${capture} ${slips.captureWith(onward([]))}` : slips.blocked;
  }

  function whyNotThere(): string {
    if (!hints) return slips.notThere;
    const jumping = path.length > 1 ? slips.mustGoOn : slips.mustCapture;
    return `${position.must_capture ? jumping : slips.notThere} ${slips.landOn(onward(path))}`;
  }

  /** Returns whether the piece on that square is now in hand. */
  function touch(square: string): boolean {
    const piece = readPieces(position.fen).get(square);
    const own = seat !== null && piece?.white === (position.white === seat);
    if (!active) {
      if (own && !sent) refuse(anyGame.notYourTurn);
      return false;
    }
    if (position.offenders.length) {
      const guilty = position.offenders.includes(square);
      refuse(guilty ? null : slips.huffFirst(position.offenders));
      if (guilty) move({ type: "huff", square });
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
    if (path.length > 1 || !own) {
      if (path.length) refuse(whyNotThere());
      else if (piece) refuse(slips.notYours(position.white === seat));
      return false;
    }
    const canMove = !hints || onward([]).includes(square);
    if (canMove) set([square]);
    else set([], whyNot());
    return canMove;
  }

  return {
    active,
    path,
    slip,
    targets: active && hints && path.length ? onward(path) : [],
    ringed: active && position.must_capture && path.length < 2 ? onward([]) : position.offenders,
    touch,
    drop: () => set([]),
    end: active && !hints && path.length > 1 ? () => finish(path) : null,
  };
}

export type Hand = ReturnType<typeof useHand>;
