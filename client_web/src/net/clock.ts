/** Game time, counted from the server's last message, as this device's clock may be wrong. */
import { useEffect, useState } from "preact/hooks";

let base = 0;
let runsFrom = 0;
let stoppedAt: number | null = null;

/** Sets the clock to the server's `now`, from which it runs on after `hold` milliseconds. */
export function setGameTime(now: number, hold: number): void {
  base = now;
  runsFrom = performance.now() + hold;
  stoppedAt = null;
}

/** Stops the clock. Without a connection nobody knows whether time runs: the server may be down. */
export function stopGameTime(): void {
  stoppedAt ??= performance.now();
}

function gameTime(): number {
  return base + Math.max(0, (stoppedAt ?? performance.now()) - runsFrom);
}

/** Whole seconds until a deadline in game time, rounded up. */
export function useSecondsLeft(deadline: number | null): number | null {
  const [, setShown] = useState(0);
  const left = (until: number) => Math.max(0, Math.ceil((until - gameTime()) / 1000 - 0.2));
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => setShown(left(deadline)), 200);
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline === null ? null : left(deadline);
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
