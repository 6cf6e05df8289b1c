/** What a replay asks the server for, again and again on a bad link. */
import { useEffect, useState } from "preact/hooks";
import { fetchJson, type PathOf } from "../net/http";
import { type Failure, Refused, TRANSIENT_REFUSALS } from "../net/requests";
import type { HttpAnswers } from "../net/wire";

const RETRY_MS = 2000;

interface Fetched<Route extends keyof HttpAnswers> {
  answer?: NonNullable<HttpAnswers[Route]>;
  refusal?: Failure;
}

/** Asks until the answer is not null. Only a lasting refusal ends it sooner. */
async function fetchUntilReady<Route extends keyof HttpAnswers>(
  path: PathOf<Route>,
  wanted: () => boolean,
): Promise<Fetched<Route>> {
  while (wanted()) {
    try {
      const answer = await fetchJson<Route>(path);
      if (answer) return { answer };
    } catch (error) {
      // Anything but a refusal is an answer that broke off half-way.
      const code = error instanceof Refused ? error.code : "unreachable";
      if (code !== "unreachable" && !TRANSIENT_REFUSALS.includes(code)) return { refusal: code };
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return {};
}

export function useFetched<Route extends keyof HttpAnswers>(
  path: PathOf<Route> | null,
): Fetched<Route> {
  const [state, setState] = useState<Fetched<Route> & { path?: string }>({});
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    void fetchUntilReady<Route>(path, () => wanted).then(
      (got) => wanted && setState({ ...got, path }),
    );
    return () => {
      wanted = false;
    };
  }, [path]);
  return state.path === path ? state : {};
}
