import { useEffect, useRef } from "preact/hooks";

/**
 * Runs the latest `callback` after `ms`. A new `key` or `ms` restarts the wait; a render does not.
 */
export function useTimeout(ms: number, key: string | number, callback: () => void): void {
  const latest = useRef(callback);
  latest.current = callback;
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms, key]);
}
