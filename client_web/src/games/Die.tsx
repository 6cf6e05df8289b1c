import "./die.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tween } from "../ui/browser/motion";

export const TUMBLE_MS = 480;
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];
const TUMBLE = [5, 2, 4, 1, 3];
const BOUNCES = 3;

/** Centred on the origin, 100 units wide. Mounted with `tumbles`, it rolls in before it settles. */
export function Die({ face, tumbles }: { face: number; tumbles?: boolean }) {
  const cube = useRef<SVGGElement>(null);
  const [passing, setPassing] = useState<number>();
  useLayoutEffect(() => {
    if (!tumbles) return;
    return tween(TUMBLE_MS, (part) => {
      const left = (1 - part) ** 2;
      const bounce = Math.abs(Math.sin(BOUNCES * Math.PI * part)) * (1 - part);
      const place = `translate(${-60 * left} ${30 * left - 45 * bounce})`;
      cube.current?.setAttribute(
        "transform",
        `${place} rotate(${-450 * left}) scale(${1 + bounce / 4})`,
      );
      setPassing(TUMBLE[Math.floor(part * (TUMBLE.length + 1))]);
    });
  }, []);
  return (
    <g ref={cube}>
      <g class="die">
        <rect class="edge" x="-50" y="-42" width="100" height="100" rx="22" />
        <rect class="face" x="-50" y="-50" width="100" height="100" rx="22" />
        {[...(PIPS[(passing ?? face) - 1] ?? "")].map(Number).map((n) => (
          <circle key={n} cx={((n % 3) - 1) * 26} cy={(Math.floor(n / 3) - 1) * 26} r="9.5" />
        ))}
        {!face && <text y="22">?</text>}
      </g>
    </g>
  );
}
