import { useEffect, useRef } from "preact/hooks";

/** Runs the latest `then` once `step` has lasted `ms`; a render in between does not restart it. */
export function useTimeout(ms: number, step: string | number, then: () => void): void {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms, step]);
}
