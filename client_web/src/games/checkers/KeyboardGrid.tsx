import { useId, useState } from "preact/hooks";
import type { Point } from "../../ui/browser/motion";
import { CELL, centre, DARK, type Piece, squareAt } from "./squares";
import { t } from "./texts";
import type { MoveInput } from "./useMoveInput";

const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-CELL, 0],
  ArrowRight: [CELL, 0],
  ArrowUp: [0, -CELL],
  ArrowDown: [0, CELL],
};

function squareAfterKey(key: string, square: string, flipped: boolean): string | undefined {
  if (/^[a-h]$/i.test(key)) return key.toLowerCase() + square.charAt(1);
  if (/^[1-8]$/.test(key)) return square.charAt(0) + key;
  const [step, [x, y]] = [ARROWS[key], centre(square, flipped)];
  const within = (at: number) => Math.max(0, Math.min(7 * CELL, at));
  return step && squareAt([within(x + step[0]), within(y + step[1])], flipped);
}

interface Props {
  pieces: Map<string, Piece>;
  flipped: boolean;
  /** Whether the viewer is a player. Only then does it take keys: a replay needs the arrows. */
  playing: boolean;
  input: MoveInput;
}

/** The squares for a keyboard and a screen reader, laid over the picture. One stop for Tab. */
export function KeyboardGrid({ pieces, flipped, playing, input }: Props) {
  const [visited, visit] = useState<string | null>(null);
  const help = useId();
  const cursor = visited ?? squareAt([2 * CELL, 5 * CELL], flipped);

  function label(square: string): string {
    const piece = pieces.get(square);
    const ring = input.active && input.ringed.includes(square);
    return [
      square,
      piece ? t.piece(piece.white, piece.king) : !DARK.includes(square) && t.lightSquare,
      ring && t.ringed,
      input.targets.includes(square) && t.canLand,
    ]
      .filter(Boolean)
      .join(", ");
  }

  function press(event: KeyboardEvent, square: string) {
    if (!playing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") return input.drop();
    const next = squareAfterKey(event.key, square, flipped);
    if (!next) return;
    event.preventDefault();
    const grid = (event.currentTarget as Element).closest("table");
    grid?.querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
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
        onClick={(event) => event.detail === 0 && input.touch(square)}
      />
    </td>
  );
  return (
    <>
      <table role={playing ? "grid" : undefined} aria-label={t.board} aria-describedby={help}>
        <tbody>
          {LINES.map((row) => (
            <tr key={row}>
              {LINES.map((column) => cell(squareAt([column * CELL, row * CELL], flipped)))}
            </tr>
          ))}
        </tbody>
      </table>
      <p id={help} hidden>
        {playing && t.keys}
      </p>
    </>
  );
}
