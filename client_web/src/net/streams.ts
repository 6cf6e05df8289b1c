/** The views that this tab watches, kept up to date. */
import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { listen, write } from "./connection";
import { TRANSIENT_REFUSALS } from "./requests";
import type {
  Change,
  OddsMessage,
  PatchMessage,
  PresenceMessage,
  RefusalCode,
  Streams,
  ViewMessage,
} from "./wire";

/** Long enough for the next page to take a subscription over. */
const LINGER_MS = 500;
const RETRY_MS = 2000;

export interface Watched<View, You> {
  seq?: number;
  /** The server's epoch, outside which `seq` may mean another view. */
  epoch?: string;
  view?: View;
  you?: You;
  watching: number;
  online: boolean[];
  /** Seat 0's chance of winning, which only observers are told. */
  chance?: number;
  refusal?: RefusalCode;
  /** How many times it has been brought up to date after a lost connection. */
  returns: number;
}

type AnyWatched = Watched<unknown, unknown>;

const NOTHING: AnyWatched = { watching: 0, online: [], returns: 0 };
const watched = new Map<string, { state: Signal<AnyWatched>; users: number }>();
/** The streams whose next view or patch is the first on a new socket. */
let returning = new Set<string>();
let epoch = "";

/** A copy of `parent` with one path set. What did not change keeps its identity. */
function applyChange(parent: unknown, [[step, ...rest], value]: Change): unknown {
  if (step === undefined) return value;
  const copy = (Array.isArray(parent) ? [...parent] : { ...(parent as object) }) as never;
  (copy[step] as unknown) = applyChange(copy[step], [rest, value]);
  return copy;
}

function applyMessage(
  state: AnyWatched,
  message: ViewMessage | PatchMessage | PresenceMessage | OddsMessage,
): AnyWatched {
  switch (message.type) {
    case "view":
      return {
        ...state,
        seq: message.seq,
        epoch,
        view: message.view,
        you: message.you,
        refusal: undefined,
      };
    case "patch": {
      const view = message.changes.reduce(applyChange, state.view);
      return { ...state, seq: message.seq, epoch, view, you: message.you ?? state.you };
    }
    case "odds":
      return { ...state, chance: message.chance };
    case "presence":
      return { ...state, watching: message.watching, online: message.online };
  }
}

function subscribe(stream: string): void {
  const state = watched.get(stream)?.state.peek();
  if (state) write({ type: "watch", stream, seq: state.seq, epoch: state.epoch });
}

listen((message) => {
  if (message.type === "welcome") {
    epoch = message.epoch;
    returning = new Set(watched.keys());
    for (const stream of returning) subscribe(stream);
  }
  if (!("stream" in message) || message.stream === null) return;
  const { stream } = message;
  const state = watched.get(stream)?.state;
  if (!state) return;
  if (message.type === "ack") {
    if (message.seq > (state.peek().seq ?? Infinity)) subscribe(stream);
  } else if (message.type === "refused") {
    if (message.id !== null) return;
    if (TRANSIENT_REFUSALS.includes(message.code)) setTimeout(subscribe, RETRY_MS, stream);
    else state.value = { ...NOTHING, refusal: message.code };
  } else if (message.type !== "patch" || state.peek().view !== undefined) {
    const back = (message.type === "view" || message.type === "patch") && returning.delete(stream);
    const { returns } = state.peek();
    state.value = { ...applyMessage(state.peek(), message), returns: returns + Number(back) };
  }
});

/** Counts the users of a subscription, so that several components share one. */
function acquire(stream: string) {
  const known = watched.get(stream);
  const entry = known ?? { state: signal(NOTHING), users: 0 };
  entry.users++;
  watched.set(stream, entry);
  if (!known || known.state.peek().refusal) subscribe(stream);
  const release = () => {
    if (--entry.users > 0) return;
    watched.delete(stream);
    write({ type: "unwatch", stream });
  };
  return { state: entry.state, release };
}

/** Watches a stream, and renders the component again whenever its view changes. */
export function useStream<Kind extends keyof Streams>(stream: string | undefined) {
  const subscription = useMemo(() => (stream ? acquire(stream) : null), [stream]);
  useEffect(
    () => () => void (subscription && setTimeout(subscription.release, LINGER_MS)),
    [subscription],
  );
  const state = subscription?.state.value ?? NOTHING;
  return state as Watched<Streams[Kind]["view"], Streams[Kind]["you"]>;
}
