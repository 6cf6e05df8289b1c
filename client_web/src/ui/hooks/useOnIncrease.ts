import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls back when a count has grown since the last render, and so never on the first one. */
export function useOnIncrease(count: number | undefined, onIncrease: (from: number) => void): void {
  const seen = useRef(count);
  useLayoutEffect(() => {
    const from = seen.current;
    seen.current = count;
    if (from !== undefined && count !== undefined && count > from) onIncrease(from);
  });
}
