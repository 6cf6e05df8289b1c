const METALS = ["#ffd23d", "#dfe3e8", "#e0a26b"];

/** In the yard of a player who has brought every pawn home. */
export function Medal({ place, transform }: { place: number; transform: string }) {
  return (
    <g transform={transform}>
      <g class="medal">
        <path
          d="M-30 40l-40 110 40-10 24 30 16-90zM30 40l40 110-40-10-24 30-16-90z"
          fill="#fffdf6"
        />
        <circle r="92" fill={METALS[place - 1]} />
        <circle r="74" fill="none" stroke-dasharray="4 9" />
        <text y="38">{place}</text>
      </g>
    </g>
  );
}
