/** What the organiser must know of the server's store: damage, and how full it is. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { server } from "../../net/connection";
import { download, fetchJson } from "../../net/http";
import type { Storage } from "../../net/wire";
import { navigate } from "../../router";
import { showRefusal, toast } from "../../ui/messages/toasts";
import { forgetRecent } from "../../ui/page/recent";
import { t } from "./texts";

const POLL_MS = 10_000;

const storage = signal<Storage | null>(null);

async function refresh(check = ""): Promise<void> {
  const asking = fetchJson<"GET /api/storage">(`/api/storage?check=${encodeURIComponent(check)}`);
  storage.value = await asking.catch(() => storage.peek()); // the top bar shows it
}

/** Polls the server, which also checks the stream `check`. Null for all but the organiser. */
export function useStorage(check?: string): Storage | null {
  const organiser = server.value?.organiser;
  useEffect(() => {
    if (!organiser) return;
    void refresh(check);
    const timer = setInterval(refresh, POLL_MS, check);
    return () => clearInterval(timer);
  }, [organiser, check]);
  return organiser ? storage.value : null;
}

/** An export reads every log, so it may be the first to find damage. */
export async function exportTournament(id: string): Promise<void> {
  try {
    const name = await download(`/api/tournaments/${id}/export`);
    if (!name.includes(".incomplete.")) return;
    toast(t.exportedInPart);
    await refresh();
  } catch (error) {
    showRefusal(error);
  }
}

export async function deleteDamaged(id: string): Promise<void> {
  const path = `/api/damaged/${id}/delete` as const;
  storage.value = await fetchJson<"POST /api/damaged/{id}/delete">(path, new Blob());
}

/** Leaves the console of a tournament that is gone, with no way back to it. */
export function leaveDeleted(id: string): void {
  forgetRecent(id);
  navigate("/admin", true);
}
