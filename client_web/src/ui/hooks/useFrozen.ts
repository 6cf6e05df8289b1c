import { useRef } from "preact/hooks";

/** The value, but for as long as `held` is true the one from before. */
export function useFrozen<T>(value: T, held: boolean): T {
  const kept = useRef(value);
  if (!held) kept.current = value;
  return kept.current;
}
