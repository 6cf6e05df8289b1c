import { useLayoutEffect, useRef } from "preact/hooks";

/** Runs when a count has grown since the last render: for news, not for what was there on arrival. */
export function useOnIncrease(count: number | undefined, grown: (from: number) => void): void {
  const seen = useRef(count);
  useLayoutEffect(() => {
    const from = seen.current;
    seen.current = count;
    if (from !== undefined && count !== undefined && count > from) grown(from);
  });
}
