import { SIGNS } from "./paints";

/** A pawn that stands on the origin, with its colour's sign on its skirt. */
export function PawnShape({ paint, number }: { paint: string; number?: number }) {
  return (
    <g class={`pawn-shape paint-${paint}`}>
      <path class="rim" d={OUTLINE} />
      <path class="body" d={OUTLINE} />
      <path class="shade" d="M14-22C17-4 37 4 37 20c0 10-15 16-31 16C30 28 22 8 7-19z" />
      <path class="gloss" d="M-19-46a20 20 0 0 1 9-16M-16-5C-20 4-28 10-29 18" />
      <path class="sign" d={SIGNS[paint]} transform="translate(0 13) scale(1.45)" />
      {number && <text y="-31">{number}</text>}
    </g>
  );
}

const OUTLINE = "M-13-21a26 26 0 1 1 26 0C17-4 37 4 37 20c0 22-74 22-74 0C-37 4-17-4-13-21z";

/** A pawn on its own, beside a name or on a button. */
export function PawnToken(props: { paint: string; number?: number }) {
  return (
    <svg class="token" viewBox="-60 -76 120 120" aria-hidden="true">
      <PawnShape {...props} />
    </svg>
  );
}
