/** Entering a move square by square. It only matches taps against the server's options. */
import { useState } from "preact/hooks";
import type { PlayAreaProps, RoomOf } from "../game";
import { commonErrors, useInputError } from "../useInputError";
import { pathOf, readPieces } from "./squares";
import { inputErrors } from "./texts";

export function useMoveInput({ room, seat, sent, move }: PlayAreaProps<RoomOf<"checkers">>) {
  const { position, turn, rules } = room;
  const [held, hold] = useState({ decision: -1, path: [] as string[] });
  const [error, showError] = useInputError(room);
  const active = turn !== null && turn.seat === seat && !sent;
  const sentPath = sent?.type === "move_piece" ? pathOf(sent.move) : [];
  const path = active && held.decision === turn.decision ? held.path : sentPath;
  const hints = rules.capture === "forced";

  function set(next: string[], why: string | null = null): void {
    hold({ decision: turn?.decision ?? -1, path: next });
    showError(why);
  }
  const optionFor = (squares: string[]) =>
    position.options.find((option) => pathOf(option).join() === squares.join());
  const nextSquares = (squares: string[]) => [
    ...new Set(
      position.options
        .map(pathOf)
        .filter((option) => squares.every((square, n) => option[n] === square))
        .flatMap((option) => option[squares.length] ?? []),
    ),
  ];

  function finish(squares: string[]): void {
    set([]);
    const option = optionFor(squares);
    if (option) move({ type: "move_piece", move: option });
  }

  function whyNotThatPiece(): string {
    const capture = position.must_capture_most
      ? inputErrors.mustCaptureMost
      : inputErrors.mustCapture;
    return position.must_capture
      ? `${capture} ${inputErrors.captureWith(nextSquares([]))}`
      : inputErrors.blocked;
  }

  function whyNotThere(): string {
    if (!hints) return inputErrors.notThere;
    const jumping = path.length > 1 ? inputErrors.mustGoOn : inputErrors.mustCapture;
    return `${position.must_capture ? jumping : inputErrors.notThere} ${inputErrors.landOn(nextSquares(path))}`;
  }

  /** Handles a tap on a square. Returns whether its piece is now picked up. */
  function touch(square: string): boolean {
    const piece = readPieces(position.fen).get(square);
    const own = seat !== null && piece?.white === (position.white === seat);
    if (!active) {
      if (own && !sent) showError(commonErrors.notYourTurn);
      return false;
    }
    if (position.offenders.length) {
      const isOffender = position.offenders.includes(square);
      showError(isOffender ? null : inputErrors.huffFirst(position.offenders));
      if (isOffender) move({ type: "huff", square });
      return false;
    }
    // Before anything else: a capture may circle back to the square that it began on.
    if (path.length && nextSquares(path).includes(square)) {
      const longer = [...path, square];
      const option = optionFor(longer);
      // Without hints a jump never ends by itself: that would tell whether it could go on.
      if (option && (hints || option.includes("-"))) finish(longer);
      else set(longer);
      return false;
    }
    if (square === path.at(-1)) return true;
    if (path.length > 1 || !own) {
      if (path.length) showError(whyNotThere());
      else if (piece) showError(inputErrors.notYours(position.white === seat));
      return false;
    }
    const canMove = !hints || nextSquares([]).includes(square);
    if (canMove) set([square]);
    else set([], whyNotThatPiece());
    return canMove;
  }

  return {
    active,
    path,
    error,
    targets: active && hints && path.length ? nextSquares(path) : [],
    ringed:
      active && position.must_capture && path.length < 2 ? nextSquares([]) : position.offenders,
    touch,
    drop: () => set([]),
    end: active && !hints && path.length > 1 ? () => finish(path) : null,
  };
}

export type MoveInput = ReturnType<typeof useMoveInput>;
