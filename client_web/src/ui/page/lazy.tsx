import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { storedSignal } from "../../storage";
import { Button } from "../controls/Button";
import { common } from "../texts";
import { Loading } from "./Placeholder";

const RETRY_MS = 1000;
const TRIES = 2;
const BETWEEN_RELOADS_MS = 30_000;

const reloadedAt = storedSignal("reloaded", 0, "sessionStorage");

/** Whether the server answers. A reload without it would leave only the browser's error page. */
function reachable(): Promise<boolean> {
  return fetch("/", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * Reloads the page, unless it has just done so. Retrying is not enough: some browsers remember a
 * failed import, and an upgraded server no longer has the file.
 */
function reloadOnce(): boolean {
  if (Date.now() - reloadedAt.peek() < BETWEEN_RELOADS_MS) return false;
  reloadedAt.value = Date.now();
  location.reload();
  return true;
}

/** A page, or a part of one, whose code is fetched when it is first shown. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  meanwhile: VNode | null = <Loading />,
): FunctionComponent<P> {
  const state = signal<{ Page?: FunctionComponent<P>; failed?: boolean }>({});
  return function Lazy(props) {
    const { Page, failed } = state.value;
    useEffect(() => {
      let timer: number | undefined;
      let shown = true;
      async function attempt(left: number) {
        const Page = await load().catch(() => undefined);
        if (Page) {
          state.value = { Page };
          return;
        }
        const online = await reachable();
        if (!shown) return;
        if (!online) timer = setTimeout(attempt, RETRY_MS, TRIES);
        else if (left > 1) timer = setTimeout(attempt, RETRY_MS, left - 1);
        else if (!reloadOnce()) state.value = { failed: true };
      }
      if (!state.peek().Page) void attempt(TRIES);
      return () => {
        shown = false;
        clearTimeout(timer);
      };
    }, []);
    if (Page) return <Page {...props} />;
    if (!failed) return meanwhile;
    return (
      <div class="page narrow centred">
        <p role="alert">{common.notLoaded}</p>
        <Button onClick={() => location.reload()}>{common.retry}</Button>
      </div>
    );
  };
}
