import { useRef } from "preact/hooks";

/** Returns `value`, or while `frozen` the value from before the freeze. */
export function useFrozen<T>(value: T, frozen: boolean): T {
  const kept = useRef(value);
  if (!frozen) kept.current = value;
  return kept.current;
}
