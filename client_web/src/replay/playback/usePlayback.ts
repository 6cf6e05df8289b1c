import { useEffect, useRef, useState } from "preact/hooks";
import { useTimeout } from "../../ui/hooks/useTimeout";

const STEP_MS = 1100;
const SPEEDS = [1, 2, 4];

interface Options {
  steps: number;
  /** The last step whose position has arrived. */
  arrived: number;
  initialStep: number;
  /** A live game may grow, so its replay plays on at the end. */
  live: boolean;
  /** Milliseconds for which the play that led to this step is being shown. */
  settling(step: number): number;
}

/** The step on show, and what moves it: buttons, keys and autoplay. */
export function usePlayback({ steps, arrived, initialStep, live, settling }: Options): Playback {
  const [{ wanted, stepped }, set] = useState({ wanted: initialStep, stepped: false });
  const [running, run] = useState(false);
  const [speed, setSpeed] = useState(1);
  const step = Math.min(wanted, steps);
  const playing = running && (live || step < steps);

  const show = (to: number) =>
    set({ wanted: Math.max(0, Math.min(steps, to)), stepped: to === step + 1 });
  const advancing = playing && step < arrived;
  useTimeout(
    (STEP_MS + (advancing && stepped ? settling(step) : 0)) / speed,
    `${step} ${advancing}`,
    () => {
      if (advancing) show(step + 1);
    },
  );

  const playback = {
    step,
    steps,
    playing,
    speed,
    go(to: number) {
      run(false);
      show(to);
    },
    toggle() {
      run(!playing);
      if (!playing) show(step < steps ? step + 1 : live ? step : 0);
    },
    faster: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };
  useKeys(playback);
  return playback;
}

export interface Playback {
  step: number;
  steps: number;
  playing: boolean;
  speed: number;
  go(step: number): void;
  toggle(): void;
  faster(): void;
}

function useKeys(playback: Playback): void {
  const latest = useRef(playback);
  latest.current = playback;
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const { step, steps, go, toggle } = latest.current;
      const within = (selector: string) => (event.target as Element).closest(selector);
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (modified || event.defaultPrevented || within("dialog, select")) return;
      const inList = within(".moves") ? { ArrowUp: step - 1, ArrowDown: step + 1 } : {};
      const keys = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: steps, ...inList };
      const to = keys[event.key as keyof typeof keys];
      if (to !== undefined) go(to);
      else if (event.key === " " && !within("button, summary, [type=file]")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
