/** Watches a phone that lies untouched: whether its screen stays on, and how its socket does. */
import { listen, status, write } from "../../net/connection";
import { keptAwake } from "../../ui/browser/wakeLock";

/** Longer than the shortest auto-lock of any phone, which is an iPhone's 30 s. */
export const TRIAL_SECONDS = 45;
const SLOW_MS = 400;

export interface Findings {
  /** "refused": it stayed on, but not because the page asked. */
  screen: "on" | "refused" | "dark";
  connection: "good" | "slow" | "dropped" | "blocked";
  /** The median time of an answer. */
  delayMs: number;
}

let onPong: (() => void) | null = null;
listen(({ type }) => type === "pong" && onPong?.());

/** Reports the seconds left, and then the findings. Returns what abandons the trial. */
export function startTrial(
  onTick: (secondsLeft: number) => void,
  onEnd: (findings: Findings) => void,
): () => void {
  const delays: number[] = [];
  let left = TRIAL_SECONDS;
  let pingedAt: number | null = null;
  let dropped = false;

  onPong = () => {
    if (pingedAt !== null) delays.push(performance.now() - pingedAt);
    pingedAt = null;
  };
  const stopWatching = status.subscribe((now) => {
    if (now !== "offline") return;
    dropped = true;
    pingedAt = null;
  });

  function ping() {
    if (pingedAt !== null || status.peek() !== "online") return;
    pingedAt = performance.now();
    write({ type: "ping", strict: false });
  }
  function tick() {
    onTick(--left);
    if (left) ping();
    else end(keptAwake.peek() ? "on" : "refused");
  }
  /** A touch restarts the phone's own count to its auto-lock. */
  function restart() {
    left = TRIAL_SECONDS;
    onTick(left);
  }
  const endIfDark = () => document.hidden && end("dark");

  function end(screen: Findings["screen"]) {
    stop();
    const median = delays.sort((a, b) => a - b)[delays.length >> 1];
    const delayMs = Math.round(median ?? 0);
    const speed = delayMs > SLOW_MS ? "slow" : "good";
    const connection = median === undefined ? "blocked" : dropped ? "dropped" : speed;
    onEnd({ screen, connection, delayMs });
  }
  function stop() {
    clearInterval(timer);
    stopWatching();
    onPong = null;
    removeEventListener("pointerdown", restart);
    document.removeEventListener("visibilitychange", endIfDark);
  }

  const timer = setInterval(tick, 1000);
  addEventListener("pointerdown", restart);
  document.addEventListener("visibilitychange", endIfDark);
  restart();
  ping();
  return stop;
}
