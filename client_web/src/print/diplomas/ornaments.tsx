/** A diploma's drawings, in millimetres: mostly outlines, to spare a school's printer. */

const range = (count: number) => Array.from({ length: count }, (_, n) => n);

const CELL = 3;
const [COLUMNS, ROWS] = [62, 91];
const [LEFT, TOP] = [(210 - COLUMNS * CELL) / 2, (297 - ROWS * CELL) / 2];

/** The edge of a chequerboard, two squares deep. */
const CHEQUERS = range(COLUMNS * ROWS)
  .map((n) => [n % COLUMNS, Math.floor(n / COLUMNS)] as const)
  .filter(([x, y]) => (x + y) % 2 === 0 && Math.min(x, y, COLUMNS - 1 - x, ROWS - 1 - y) < 2)
  .map(([x, y]) => `M${LEFT + x * CELL} ${TOP + y * CELL}h${CELL}v${CELL}h-${CELL}z`)
  .join("");

const CORNERS = [15, 195].flatMap((x) => [15, 282].map((y) => `translate(${x} ${y})`));

function star(points: number, outer: number, inner: number): string {
  const corners = range(2 * points).map((n) => {
    const [radius, angle] = [n % 2 ? inner : outer, (n * Math.PI) / points];
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}z`;
}

const STAR = star(5, 1, 0.45);
const ROSETTE = star(28, 20, 18.2);
const LEAF = "M0 0Q3.2-3.6 0-9Q-3.2-3.6 0 0z";
const SPARKS = [
  [-46, -16, 2.6],
  [-56, 0, 1.7],
  [-47, 14, 1.2],
] as const;

export function Frame() {
  return (
    <svg class="diploma-frame" viewBox="0 0 210 297" aria-hidden="true">
      <path class="wash" d={CHEQUERS} />
      <path class="stroke bold" d="M12 12h186v273H12z" />
      <path class="stroke" d="M18 18h174v261H18z" />
      <path
        class="stroke"
        d="M28 21h154a7 7 0 0 0 7 7v241a7 7 0 0 0-7 7H28a7 7 0 0 0-7-7V28a7 7 0 0 0 7-7z"
      />
      {CORNERS.map((corner) => (
        <g key={corner} transform={corner}>
          <circle class="blank bold" r="6.5" />
          <circle class="stroke" r="4.9" />
          <path class="solid" d={STAR} transform="scale(3.3)" />
        </g>
      ))}
    </svg>
  );
}

function Laurel() {
  return (
    <>
      <path class="stroke" d="M-14.5 25.1A29 29 0 0 1-20.5-20.5" />
      {range(7).map((n) => (
        <g key={n} transform={`rotate(${-52 + n * 14.5}) translate(-29 0)`}>
          <path class="wash edged" d={LEAF} transform="rotate(-32)" />
          <path class="wash edged" d={LEAF} transform="rotate(40) scale(.8)" />
        </g>
      ))}
      <path class="wash edged" d={LEAF} transform="rotate(45) translate(-29 0) rotate(8)" />
      {SPARKS.map(([x, y, size]) => (
        <path key={y} class="solid" d={STAR} transform={`translate(${x} ${y}) scale(${size})`} />
      ))}
    </>
  );
}

export function Medal({ rank }: { rank: number }) {
  return (
    <svg class="diploma-medal" viewBox="-62 -31 124 68" aria-hidden="true">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <Laurel />
          <path class="ribbon" d="M-9 14l-4.5 20 5.6-2.4 4 4.4L0 17z" />
        </g>
      ))}
      <path class="wash edged" d={ROSETTE} />
      <circle class="blank bold" r="15.3" />
      <circle class="stroke" r="13.7" />
      {rank === 1 && <path class="solid" d="M-4.6-5.6l-1-4.6 3.2 2L0-11.6l2.4 3.4 3.2-2-1 4.6z" />}
      {rank ? (
        <text y={rank === 1 ? 8.6 : rank > 99 ? 4.4 : 5.8} class={rank > 99 ? "long" : ""}>
          {rank > 3 ? rank : "I".repeat(rank)}
        </text>
      ) : (
        <path class="solid" d={STAR} transform="scale(10)" />
      )}
    </svg>
  );
}
