/** What a replay asks the server for, again and again on a bad link. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fetchJson } from "../net/http";
import type { Room } from "../net/protocol";
import { PASSING_REFUSALS, Refused } from "../net/requests";

const RETRY_MS = 2000;

interface Fetched<T> {
  answer?: T;
  refusal?: string;
}

/** Asks until the answer is not null. Only a refusal that will not pass ends it. */
async function insist<T>(path: string, wanted: () => boolean): Promise<Fetched<T>> {
  while (wanted()) {
    try {
      const answer = await fetchJson<T | null>(path);
      if (answer !== null) return { answer };
    } catch (error) {
      // Anything but a refusal is an answer that broke off half-way.
      const code = error instanceof Refused ? error.code : "unreachable";
      if (code !== "unreachable" && !PASSING_REFUSALS.includes(code)) return { refusal: code };
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return {};
}

export function useFetched<T>(path: string | null): Fetched<T> {
  const [state, setState] = useState<Fetched<T> & { path?: string }>({});
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    void insist<T>(path, () => wanted).then((got) => wanted && setState({ ...got, path }));
    return () => {
      wanted = false;
    };
  }, [path]);
  return state.path === path ? state : {};
}

/** The position before the first play and after each, as far as they have arrived. */
export function usePositions({ id, history, position }: Room) {
  const known = useRef({ positions: [] as unknown[], history, takeBacks: 0 }).current;
  const [, redraw] = useState(0);
  const parted = known.history.findIndex(({ at }, n) => history[n]?.at !== at);
  if (parted >= 0) {
    known.positions = known.positions.slice(0, parted + 1);
    known.takeBacks++;
  }
  known.history = history;
  // The newest position comes with the room's view, so following a live game asks for nothing.
  if (known.positions.length === history.length) known.positions = [...known.positions, position];

  const from = known.positions.length;
  // The fragment is never sent. It keeps an answer from before a take-back from being used.
  const path = `/api/rooms/${id}/replay?from=${from}#${known.takeBacks}`;
  const { answer, refusal } = useFetched<{ positions: unknown[] }>(
    from <= history.length ? path : null,
  );
  useLayoutEffect(() => {
    if (!answer) return;
    const all = [...known.positions, ...answer.positions];
    known.positions = all.slice(0, known.history.length + 1);
    redraw((times) => times + 1);
  }, [answer, known]);
  return { positions: known.positions, refusal };
}
