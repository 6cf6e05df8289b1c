/** Asks the server what importing a list would do, again after every correction. */
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchJson } from "../../net/http";
import { randomHex } from "../../net/identity";
import type { Failure, Refused } from "../../net/requests";
import type { RosterChoices, RosterReview } from "../../net/wire";
import { MOST_BYTES, type Source } from "./source";

const TYPING_MS = 400;

interface Answer {
  source: Source;
  query: string;
  review?: RosterReview;
  fault?: Failure;
  /** Makes the import count once. */
  id: string;
}

function upload(tournament: string, query: string, list: Blob, choices: RosterChoices) {
  const path = `/api/tournaments/${tournament}/roster?review&${query}` as const;
  const body = new Blob([JSON.stringify(choices), "\n", list]);
  return fetchJson<"POST /api/tournaments/{id}/roster?review">(path, body);
}

export function useReview(tournament: string, source: Source | null, preferred: number[]) {
  const query = `cups=${preferred}&encoding=${source?.encoding ?? ""}`;
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [asking, setAsking] = useState(false);
  const shown = useRef<Answer | null>(null);
  const current = answer?.source === source && answer.query === query;

  // One request at a time, so that quick corrections to a long list do not queue on the server.
  useEffect(() => {
    if (!source || current || asking) return;
    const { list, choices, fileName } = source;
    const settle = (result: Partial<Answer>) => {
      setAnswer({ source, query, id: randomHex(8), ...result });
      setAsking(false);
    };
    const typed = fileName === null && shown.current?.source.list !== list;
    const timer = setTimeout(
      () => {
        if (list.size > MOST_BYTES) return settle({ fault: "too_large" });
        setAsking(true);
        upload(tournament, query, list, choices).then(
          (review) => settle({ review }),
          (error: Refused) => settle({ fault: error.code }),
        );
      },
      typed ? TYPING_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [tournament, source, query, current, asking]);

  if (answer?.review) shown.current = answer;
  // The last review of this list stays in view meanwhile, so that nothing loses its place.
  const review = shown.current?.source.list === source?.list ? shown.current?.review : undefined;
  return {
    review,
    fault: current ? answer.fault : undefined,
    /** Whether `review` has all the corrections. */
    ready: current && !answer.fault,
    askAgain: () => setAnswer(null),
    store(remove: number[], present: boolean) {
      if (!source || !answer?.review) return Promise.resolve(null);
      const storing = `${query}&store=${answer.id}${present ? "&present" : ""}`;
      const choices = { ...source.choices, remove, plan: answer.review.plan };
      return upload(tournament, storing, source.list, choices);
    },
  };
}
