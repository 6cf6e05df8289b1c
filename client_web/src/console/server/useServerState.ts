import { useEffect, useState } from "preact/hooks";
import { publicAddress, server } from "../../net/connection";
import { fetchJson } from "../../net/http";
import type { ServerState } from "../../net/wire";

/** What the server tells its organiser about itself, and a way to ask again. Null for others. */
export function useServerState() {
  const [state, setState] = useState<ServerState | null>(null);
  async function refresh(): Promise<void> {
    const answer = await fetchJson<"GET /api/server">("/api/server").catch(() => null); // the top bar shows it
    if (!answer) return;
    setState(answer);
    publicAddress.value = answer.public_address;
  }
  // `server` is a new object after each reconnection.
  useEffect(() => {
    if (server.value?.organiser) void refresh();
  }, [server.value]);
  return [state, refresh] as const;
}
