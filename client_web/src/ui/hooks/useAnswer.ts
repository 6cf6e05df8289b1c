import { useEffect, useState } from "preact/hooks";

/**
 * The latest answer of `ask`, which runs `delayMs` after `deps` last changed, and must not reject.
 * The old answer stays until the new one comes, and a late answer to an old question is dropped.
 */
export function useAnswer<T>(ask: (() => Promise<T>) | null, deps: unknown[], delayMs = 0) {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    if (!ask) return;
    let wanted = true;
    const timer = setTimeout(() => ask().then((got) => wanted && setAnswer(got)), delayMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, deps);
  return answer;
}
