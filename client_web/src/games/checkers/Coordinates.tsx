import { CELL, type Grid } from "./squares";

interface Props {
  grid: Grid;
  flipped: boolean;
}

/** The number of every dark square. It is drawn over the pieces, which would hide a digit. */
export function Numbers({ grid, flipped }: Props) {
  return (
    <g class="numbers on-dark">
      {grid.dark.map((square) => {
        const [x, y] = grid.centre(square, flipped);
        return (
          <text key={square} x={x - 47} y={y - 28}>
            {square}
          </text>
        );
      })}
    </g>
  );
}

/** Letters and numbers along two edges. */
export function Coordinates({ grid, flipped }: Props) {
  return (
    <g class="coordinates">
      {[..."abcdefgh"].map((file, n) => {
        const [x, y] = grid.centre(`${file}${n + 1}`, flipped);
        const shade = (onDark: boolean) => (onDark ? "on-dark" : "");
        return (
          <g key={file}>
            <text x={x + 47} y={8 * CELL - 5} text-anchor="end" class={shade(x % 200 === 50)}>
              {file}
            </text>
            <text x={4} y={y - 28} class={shade(y % 200 === 150)}>
              {n + 1}
            </text>
          </g>
        );
      })}
    </g>
  );
}
