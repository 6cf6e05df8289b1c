import { useMemo } from "preact/hooks";
import { CORNERS, centreOf, LAST, range, SIZE, TRACK, yardOf } from "../layout";
import { SIGNS } from "../paints";

const MIDDLE = SIZE / 2;
const LOOP = range(1, TRACK).map((progress) => centreOf(progress, 0, 0));
const PETAL = "M0-78C-30-104-22-140 0-168 22-140 30-104 0-78z";
const LEAF = "M0-84C-12-100-10-118 0-134 10-118 12-100 0-84z";

interface Props {
  /** The colour of each corner. */
  paints: string[];
  /** How many pawns a player has. */
  pawns: number;
}

/** All that is printed on the board. It is drawn once, and not again at every play. */
export function Cardboard({ paints, pawns }: Props) {
  return useMemo(
    () => (
      <g>
        <polygon class="road" points={LOOP.join(" ")} />
        {LOOP.map(([x, y]) => (
          <circle key={`${x} ${y}`} class="square" cx={x} cy={y} r="42" />
        ))}
        {CORNERS.map((corner) => (
          <Corner key={corner} corner={corner} paint={paints[corner] ?? "none"} pawns={pawns} />
        ))}
        <circle class="square" cx={MIDDLE} cy={MIDDLE} r="34" />
        <path
          class="house"
          d={`M${MIDDLE} ${MIDDLE - 23}l23 21h-7v21h-11v-14h-10v14h-11v-21h-7z`}
        />
      </g>
    ),
    [paints.join(), pawns],
  );
}

/** One colour's yard with a paper-cut flower, its start square, and the lane of its home. */
function Corner({ corner, paint, pawns }: { corner: number; paint: string; pawns: number }) {
  const at = (progress: number, pawn = 0) => `translate(${centreOf(progress, pawn, corner)})`;
  return (
    <g class={`paint-${paint}`}>
      <g transform={`rotate(${90 * corner} ${MIDDLE} ${MIDDLE})`}>
        <path class="lane" d="M501 950a49 49 0 0 0 98 0V599L550 550l-49 49z" />
        <circle class="start" cx="450" cy="1050" r="44" />
        <path class="arrow" d="M450 1072v-42m-18 17l18-18 18 18" />
        <path class="arrow in" d="M535 1057l15-15 15 15" />
      </g>
      <g transform={`translate(${yardOf(corner)})`}>
        <rect class="yard" x="-192" y="-192" width="384" height="384" rx="44" />
        <rect class="piping" x="-179" y="-179" width="358" height="358" rx="34" />
        {range(0, 11).map((n) => (
          <path key={n} class="petal" d={n % 3 ? LEAF : PETAL} transform={`rotate(${30 * n})`} />
        ))}
        <circle class="plate" r="70" />
        <path class="mark" d={SIGNS[paint]} transform="scale(4)" />
      </g>
      {range(0, pawns - 1).map((pawn) => (
        <circle key={pawn} class="plate" cy="-8" r="56" transform={at(0, pawn)} />
      ))}
      {range(TRACK + 1, LAST).map((progress) => (
        <g key={progress} transform={at(progress)}>
          <circle class="plate" r="39" />
          <path class="mark faint" d={SIGNS[paint]} transform="scale(1.7)" />
        </g>
      ))}
    </g>
  );
}
