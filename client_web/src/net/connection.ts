/** The tab's one WebSocket, with its heartbeat and reconnection. */
import { decode, encode } from "@msgpack/msgpack";
import { signal } from "@preact/signals";
import { storedSignal } from "../storage";
import { setGameTime, stopGameTime } from "./clock";
import { organiserKey, takeSecretFromUrl, token } from "./identity";
import type { ClientMessage, HelloMessage, ServerMessage, WelcomeMessage } from "./wire";

const PING_MS = 3000;
const SILENCE_MS = 8000;
const WAKE_PROBE_MS = 2000;
const LONGEST_RETRY_MS = 2000;
/** How long to stay with a node that cannot store. Another may be well, and its clocks running. */
const STALL_MS = 5000;

/** "offline" also while the server answers but cannot store: to a player it is the same. */
export const status = signal<"connecting" | "online" | "offline">("connecting");
/** The server's last word was that it cannot store, so the Wi-Fi is not to blame. */
export const cannotStore = signal(false);
export const server = signal<Pick<WelcomeMessage, "organiser" | "address" | "missing"> | null>(
  null,
);

/** The latest restore that this tab has heard of, and whether its user is yet to be told. */
export const lastRestore = storedSignal<{ at?: number; untold?: boolean }>(
  "restore",
  {},
  "sessionStorage",
);
/** What links and QR codes carry, if the server is reached through a tunnel or a proxy. */
export const publicAddress = signal<string | null>(null);

const listeners: ((message: ServerMessage) => void)[] = [];
let socket: WebSocket | null = null;
let watchdog: number | undefined;
let retry: number | undefined;
let failures = 0;
let welcomed = false;
let stalledAt: number | null = null;
let strict = false;

export function listen(listener: (message: ServerMessage) => void): void {
  listeners.push(listener);
}

/** Sends a message, or drops it while offline: whoever needs it sends it again on `welcome`. */
export function write(message: ClientMessage): void {
  if (welcomed) socket?.send(encode(message, { ignoreUndefined: true }));
}

function ping(): void {
  // A hidden tab's timers are slowed, so it cannot promise its next ping.
  write({ type: "ping", strict: strict && !document.hidden });
}

/** Has the server count this page as gone as soon as its pings stop, for a game that waits. */
export function setStrictPresence(wanted: boolean): void {
  strict = wanted;
  ping();
}

function expectAnswer(within: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnectLater, within);
}

function closeSocket(): void {
  clearTimeout(watchdog);
  clearTimeout(retry);
  welcomed = false;
  stalledAt = null;
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
}

function reconnectLater(): void {
  if (stalledAt === null) cannotStore.value = false;
  closeSocket();
  status.value = "offline";
  const delay = Math.min(LONGEST_RETRY_MS, 200 * 2 ** failures++);
  retry = setTimeout(open, delay * (0.5 + Math.random() / 2));
}

function open(): void {
  closeSocket();
  if (status.peek() === "online") status.value = "connecting";
  const opened = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  socket = opened;
  opened.binaryType = "arraybuffer";
  const hello: HelloMessage = {
    type: "hello",
    version: 1,
    token: token.peek(),
    key: organiserKey.peek(),
    pings: true,
  };
  opened.onopen = () => opened.send(encode(hello));
  opened.onmessage = (event) => receive(decode(event.data) as ServerMessage);
  opened.onclose = reconnectLater;
  expectAnswer(SILENCE_MS);
}

function setStalled(stalled: boolean): void {
  stalledAt = stalled ? (stalledAt ?? performance.now()) : null;
  cannotStore.value = stalled;
  status.value = stalled ? "offline" : "online";
  if (stalled) stopGameTime();
}

/** After a restore, all that the page holds is void, and its unanswered commands most of all. */
function reloadsForRestore(at: number): boolean {
  const { at: known, untold: reloading } = lastRestore.peek();
  if (known === at && !reloading) return false;
  lastRestore.value = { at, untold: known !== undefined && at > 0 };
  if (known === undefined) return false;
  closeSocket();
  location.reload();
  return true;
}

function receive(message: ServerMessage): void {
  clearTimeout(watchdog);
  watchdog = undefined;
  if (message.type === "welcome") {
    if (reloadsForRestore(message.restored)) return;
    failures = 0;
    welcomed = true;
    if (strict) ping();
    server.value = {
      organiser: message.organiser,
      address: message.address,
      missing: message.missing,
    };
  }
  if (message.type === "welcome" || message.type === "pong") {
    setGameTime(message.now, message.hold);
    setStalled(message.stalled);
    publicAddress.value = message.public_address;
  } else if (message.type === "refused" && message.code === "storage_unavailable") setStalled(true);
  for (const listener of listeners) listener(message);
}

/** Tests the socket at once: after a screen lock it can be dead and still say that it is open. */
function probe(): void {
  if (document.hidden) {
    if (strict) ping();
  } else if (!socket) open();
  else if (welcomed) {
    ping();
    expectAnswer(WAKE_PROBE_MS);
  }
}

export function connect(): void {
  takeSecretFromUrl();
  organiserKey.subscribe(open);
  setInterval(() => {
    if (!welcomed) return;
    if (stalledAt !== null && performance.now() - stalledAt > STALL_MS) return reconnectLater();
    ping();
    if (watchdog === undefined) expectAnswer(SILENCE_MS - PING_MS);
  }, PING_MS);
  addEventListener("hashchange", takeSecretFromUrl);
  addEventListener("pageshow", probe);
  addEventListener("online", probe);
  addEventListener("offline", probe);
  document.addEventListener("visibilitychange", probe);
}
