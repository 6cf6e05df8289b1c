import { useEffect, useRef } from "preact/hooks";

/** Runs the latest `then` once `step` has lasted `ms`; a render in between does not restart it. */
export function useAfter(ms: number, step: string | number, then: () => void): void {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms, step]);
}

/** The value, but for as long as `held` is true the one from before. */
export function useHeld<T>(value: T, held: boolean): T {
  const kept = useRef(value);
  if (!held) kept.current = value;
  return kept.current;
}
