import type { Piece } from "./squares";

/** A piece, centred on the origin of a 100-unit square. */
export function Disc({ white, king }: Piece) {
  return (
    <g class={`disc ${white ? "white" : "black"}`}>
      <circle class="shade" cy="7" r="40" />
      <circle class="edge" cy="3" r="39" />
      <circle class="top" cy="-2" r="39" />
      {king ? (
        <path class="crown" d="M-21 13l-4-29 14 12 11-20 11 20 14-12-4 29z" />
      ) : (
        <>
          <circle class="groove" cy="-2" r="27" />
          <circle class="groove" cy="-2" r="16" />
        </>
      )}
    </g>
  );
}
