import "./die.css";
import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../ui/browser/motion";

const PIPS = ["4", "08", "048", "0268", "02468", "023568"];
const TUMBLE = [5, 2, 4, 1, 3];
const TUMBLE_STEP_MS = 80;

/** Centred on the origin, 100 units wide. Mounted with `tumbles`, it turns before it settles. */
export function Die({ face, tumbles }: { face: number; tumbles?: boolean }) {
  const [turns, setTurns] = useState(tumbles && !prefersReducedMotion() ? TUMBLE.length : 0);
  useEffect(() => {
    if (!turns) return;
    const timer = setTimeout(() => setTurns(turns - 1), TUMBLE_STEP_MS);
    return () => clearTimeout(timer);
  }, [turns]);
  const shown = TUMBLE[turns - 1] ?? face;
  return (
    <g class={`die ${turns ? "tumbling" : ""}`}>
      <rect class="edge" x="-50" y="-44" width="100" height="100" rx="22" />
      <rect class="face" x="-50" y="-50" width="100" height="100" rx="22" />
      {[...(PIPS[shown - 1] ?? "")].map(Number).map((n) => (
        <circle key={n} cx={((n % 3) - 1) * 26} cy={(Math.floor(n / 3) - 1) * 26} r="9.5" />
      ))}
    </g>
  );
}
