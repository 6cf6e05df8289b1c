/** The server's addresses as they are now, and the one that goes on screens and cards. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { server } from "../net/connection";
import { fetchJson } from "../net/http";
import { chosenAddress } from "../net/links";
import type { Network } from "../net/wire";
import { storedSignal } from "../storage";

const POLL_MS = 3000;

const network = signal<Network | null>(null);
const preferred = storedSignal<string | null>("preferred-address", null);

export function isLoopback(url: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}

/** Takes the organiser's choice while the laptop still has that address, or else the likeliest. */
function chooseAddress(): void {
  const urls = network.peek()?.addresses.map(({ url }) => url) ?? [];
  // A page that came over the network has an address that is known to work.
  const likeliest = isLoopback(location.origin) ? urls[0] : undefined;
  const address = urls.find((url) => url === preferred.peek()) ?? likeliest;
  const replaces = server.peek()?.address;
  const chosen = address && replaces ? { address, replaces } : null;
  if (JSON.stringify(chosen) !== JSON.stringify(chosenAddress.peek())) chosenAddress.value = chosen;
}

export function preferAddress(url: string): void {
  preferred.value = url;
  chooseAddress();
}

async function refresh(): Promise<void> {
  const answer = await fetchJson<"GET /api/network">("/api/network").catch(() => null); // the top bar shows it
  if (!answer) return;
  if (JSON.stringify(answer) !== JSON.stringify(network.peek())) network.value = answer;
  chooseAddress();
}

/** Polls the server for its addresses. Null for all but the organiser. */
export function useNetwork(): Network | null {
  const organiser = server.value?.organiser;
  useEffect(() => {
    if (!organiser) return;
    void refresh();
    const timer = setInterval(refresh, POLL_MS);
    return () => clearInterval(timer);
  }, [organiser]);
  return organiser ? network.value : null;
}
