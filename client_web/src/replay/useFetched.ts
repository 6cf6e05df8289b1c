/** What a replay asks the server for, again and again on a bad link. */
import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../net/http";
import { Refused, TRANSIENT_REFUSALS } from "../net/requests";

const RETRY_MS = 2000;

interface Fetched<T> {
  answer?: T;
  refusal?: string;
}

/** Asks until the answer is not null. Only a lasting refusal ends it sooner. */
async function fetchUntilReady<T>(path: string, wanted: () => boolean): Promise<Fetched<T>> {
  while (wanted()) {
    try {
      const answer = await fetchJson<T | null>(path);
      if (answer !== null) return { answer };
    } catch (error) {
      // Anything but a refusal is an answer that broke off half-way.
      const code = error instanceof Refused ? error.code : "unreachable";
      if (code !== "unreachable" && !TRANSIENT_REFUSALS.includes(code)) return { refusal: code };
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
    void fetchUntilReady<T>(path, () => wanted).then((got) => wanted && setState({ ...got, path }));
    return () => {
      wanted = false;
    };
  }, [path]);
  return state.path === path ? state : {};
}
