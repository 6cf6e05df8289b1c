import type { Point } from "../../../ui/browser/motion";
import { range, SIZE } from "../layout";
import { SIGNS } from "../paints";
import { t } from "./texts";

const BURST = range(0, 19)
  .map((n) => {
    const [angle, radius] = [(n * Math.PI) / 10, n % 2 ? 48 : 78];
    return [Math.round(radius * Math.sin(angle)), Math.round(radius * Math.cos(angle))];
  })
  .join(" ");
/** Half the width of the widest word, which must stay on the board. */
const WORD_REACH = 190;

interface Props {
  kind: "capture" | "home";
  at: Point;
  paint: string;
  /** When the pawn arrives. */
  afterMs: number;
}

/** The star that stays under a pawn that has just captured or come home. */
export function Burst({ kind, at, afterMs }: Props) {
  return (
    <g transform={`translate(${at})`} style={{ "--after": `${afterMs}ms` }}>
      <polygon class={`burst ${kind}`} points={BURST} />
    </g>
  );
}

/** Confetti and a word over that pawn, for a moment. */
export function Cheer({ kind, at: [x, y], paint, afterMs }: Props) {
  const word = [Math.min(SIZE - WORD_REACH, Math.max(WORD_REACH, x)), y + (y < 200 ? 140 : -100)];
  return (
    <g class={`cheer paint-${paint}`} style={{ "--after": `${afterMs}ms` }}>
      <g transform={`translate(${x} ${y})`}>
        <g class="confetti">
          {range(0, 9).map((n) => (
            <path
              key={n}
              d={SIGNS[paint]}
              transform={`rotate(${36 * n}) translate(0 ${n % 2 ? -120 : -165}) scale(2)`}
            />
          ))}
        </g>
      </g>
      <g transform={`translate(${word})`}>
        <text>{t[kind]}</text>
      </g>
    </g>
  );
}
