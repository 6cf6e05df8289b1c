import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { common } from "../texts";

export function Qr({ text }: { text: string }) {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(text, { border: 2 });
    const cells = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, outline: cells.join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={common.qr}>
      <path d={outline} shape-rendering="crispEdges" />
    </svg>
  );
}
