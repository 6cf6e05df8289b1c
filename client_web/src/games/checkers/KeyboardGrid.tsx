import { useId, useRef, useState } from "preact/hooks";
import type { Point } from "../../ui/browser/motion";
import { CELL, type Grid, type Piece } from "./squares";
import { t } from "./texts";
import type { MoveInput } from "./useMoveInput";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-CELL, 0],
  ArrowRight: [CELL, 0],
  ArrowUp: [0, -CELL],
  ArrowDown: [0, CELL],
};

function squareAfterArrow(key: string, square: string, grid: Grid, flipped: boolean) {
  const [step, [x, y]] = [ARROWS[key], grid.centre(square, flipped)];
  return step && (grid.squareAt([x + step[0], y + step[1]], flipped) || square);
}

function squareAfterName(key: string, square: string): string | undefined {
  if (/^[a-h]$/i.test(key)) return key.toLowerCase() + square.charAt(1);
  if (/^[1-8]$/.test(key)) return square.charAt(0) + key;
}

interface Props {
  grid: Grid;
  pieces: Map<string, Piece>;
  flipped: boolean;
  /** Whether the viewer is a player. Only then does it take keys: a replay needs the arrows. */
  playing: boolean;
  input: MoveInput;
}

/** The squares for a keyboard and a screen reader, laid over the picture. One stop for Tab. */
export function KeyboardGrid({ grid, pieces, flipped, playing, input }: Props) {
  const [visited, visit] = useState<string | null>(null);
  const help = useId();
  const firstDigit = useRef("");
  const lines = [...Array(grid.size).keys()];
  const cursor =
    visited ?? grid.squareAt([(grid.size / 2 - 2) * CELL, (grid.size / 2 + 1) * CELL], flipped);

  function label(square: string): string {
    const piece = pieces.get(square);
    const ring = input.active && input.ringed.includes(square);
    const light = !grid.dark.includes(square);
    return [
      !(light && grid.numbered) && square,
      piece ? t.piece(piece.white, piece.king) : light && t.lightSquare,
      ring && t.ringed,
      input.targets.includes(square) && t.canLand,
    ]
      .filter(Boolean)
      .join(", ");
  }

  /** A digit goes to its square at once, and a second one straight after it makes a number. */
  function squareAfterDigit(key: string): string | undefined {
    const next = [firstDigit.current + key, key].find((each) => grid.dark.includes(each));
    firstDigit.current = next?.length === 1 ? next : "";
    return next;
  }

  function press(event: KeyboardEvent, square: string) {
    if (!playing || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    if (key === "Shift") return; // some layouts need it for digits
    const typed = grid.numbered ? squareAfterDigit(key) : squareAfterName(key, square);
    if (key === "Escape") return input.drop();
    const next = typed ?? squareAfterArrow(key, square, grid, flipped);
    if (!next) return;
    event.preventDefault();
    const table = (event.currentTarget as Element).closest("table");
    table?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  const cell = (square: string) => (
    <td key={square}>
      <button
        type="button"
        data-square={square}
        aria-label={label(square)}
        aria-pressed={square === input.path.at(-1) || undefined}
        tabIndex={playing && square === cursor ? 0 : -1}
        onFocus={() => visit(square)}
        onKeyDown={(event) => press(event, square)}
        // A click without a pointer comes from the keyboard.
        onClick={(event) => {
          firstDigit.current = "";
          if (event.detail === 0) input.touch(square);
        }}
      />
    </td>
  );
  return (
    <>
      <table role={playing ? "grid" : undefined} aria-label={t.board} aria-describedby={help}>
        <tbody>
          {lines.map((row) => (
            <tr key={row}>
              {lines.map((column) => cell(grid.squareAt([column * CELL, row * CELL], flipped)))}
            </tr>
          ))}
        </tbody>
      </table>
      <p id={help} hidden>
        {playing && t.keys(grid.numbered ? "32" : "c3")}
      </p>
    </>
  );
}
