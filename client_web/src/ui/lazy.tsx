import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { Absent } from "./Absent";

/** A page whose code is fetched when it is first opened. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
): FunctionComponent<P> {
  const state = signal<{ Page?: FunctionComponent<P>; refusal?: string }>({});
  const fetchPage = async () => {
    state.value = await load().then(
      (Page) => ({ Page }),
      () => ({ refusal: "unreachable" }),
    );
  };
  return function Lazy(props) {
    useEffect(() => void fetchPage(), []);
    const { Page, refusal } = state.value;
    return Page ? <Page {...props} /> : <Absent refusal={refusal} />;
  };
}
