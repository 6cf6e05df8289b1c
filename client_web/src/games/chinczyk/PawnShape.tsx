/** The two sides differ in shape as well as in colour. */
export function PawnShape({ seat, number }: { seat: number; number?: number }) {
  const corner = seat ? 16 : 44;
  return (
    <g class="pawn-shape">
      <rect class="shade" x="-44" y="-36" width="88" height="88" rx={corner} />
      <rect class="body" x="-43" y="-45" width="86" height="86" rx={corner} />
      {number && <text y="16">{number}</text>}
    </g>
  );
}
