/**
 * Game time, counted from the server's last message, as this device's clock may be wrong. It runs on
 * without a connection: the server's does too, unless the server itself is down.
 */
import { computed, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

let base = 0;
let runsFrom = 0;
const stoppedAt = signal<number | null>(null);
const countdowns = signal(0);

/** Whether this page shows a clock that is running. */
export const clockRuns = computed(() => countdowns.value > 0 && stoppedAt.value === null);

/** Sets the clock to the server's `now`, from which it runs on after `hold` milliseconds. */
export function setGameTime(now: number, hold: number): void {
  base = now;
  runsFrom = performance.now() + hold;
  stoppedAt.value = null;
}

/** Stops the clock, for a server that has said that it cannot store. */
export function stopGameTime(): void {
  stoppedAt.value ??= performance.now();
}

function gameTime(): number {
  return base + Math.max(0, (stoppedAt.peek() ?? performance.now()) - runsFrom);
}

/** Whole seconds until a deadline in game time, rounded up. */
export function useSecondsLeft(deadline: number | null): number | null {
  const [, setShown] = useState(0);
  const left = (until: number) => Math.max(0, Math.ceil((until - gameTime()) / 1000 - 0.2));
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => setShown(left(deadline)), 200);
    countdowns.value++;
    return () => {
      clearInterval(timer);
      countdowns.value--;
    };
  }, [deadline]);
  return deadline === null ? null : left(deadline);
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
