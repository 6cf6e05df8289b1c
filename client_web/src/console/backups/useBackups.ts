import { useEffect, useState } from "preact/hooks";
import { locale } from "../../language";
import { fetchJson } from "../../net/http";
import type { Backup, BackupList } from "../../net/wire";

const REFRESH_MS = 10_000;

/** The server's backups, and a function that asks for them again at once. */
export function useBackups(): [BackupList | undefined, () => Promise<void>] {
  const [list, setList] = useState<BackupList>();
  // A failure keeps the old list: the page already says when it is offline.
  const refresh = () => fetchJson<"GET /api/backups">("/api/backups").then(setList, () => {});
  useEffect(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return [list, refresh];
}

export function madeAt({ at }: Backup): string {
  return new Date(at).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
  });
}
