import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../router";
import { storedSignal } from "../../storage";
import { openDialogs } from "../../ui/messages/toasts";

/** Whether this device goes to a called match by itself. */
export const autoOpen = storedSignal("escorted", true);

/** Boards that the player has left or put off, which never open by themselves again. */
const dismissed = new Set<string>();

function dismiss(path: string): void {
  // Never the tournament's own page, which serves every match at a real table.
  if (path.startsWith("/r/")) dismissed.add(path);
}

/**
 * Takes a called player to their match after a pause. Meanwhile it returns a way to cancel that.
 */
export function useAutoOpen(to: string | null, afterMs: number): (() => void) | null {
  const [declined, decline] = useState<string | null>(null);
  const wanted = autoOpen.value && !openDialogs.value.length;
  const due = wanted && to !== null && to !== declined && !dismissed.has(to);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => navigate(to), afterMs);
    return () => clearTimeout(timer);
  }, [due, to, afterMs]);
  useEffect(
    () => () => {
      if (location.pathname === to) dismiss(to);
    },
    [to],
  );
  if (!due) return null;
  return () => {
    dismiss(to);
    decline(to);
  };
}
