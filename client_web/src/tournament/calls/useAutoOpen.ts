import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../router";
import { storedSignal } from "../../storage";
import { openDialogs } from "../../ui/messages/toasts";

/** Whether this device goes to a called match by itself. */
export const autoOpen = storedSignal("escorted", true);

/** Boards that the player has been to, or has put off: from now on they go by the button. */
const settled = new Set<string>();

function settle(path: string): void {
  // The tournament's own page serves every match at a real table.
  if (path.startsWith("/r/")) settled.add(path);
}

/** Takes a called player to their match after a pause. Returns how to stop it, while it is due. */
export function useAutoOpen(to: string | null, afterMs: number): (() => void) | null {
  const [declined, decline] = useState<string | null>(null);
  const wanted = autoOpen.value && !openDialogs.value.length;
  const due = wanted && to !== null && to !== declined && !settled.has(to);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => navigate(to), afterMs);
    return () => clearTimeout(timer);
  }, [due, to, afterMs]);
  useEffect(
    () => () => {
      if (location.pathname === to) settle(to);
    },
    [to],
  );
  if (!due) return null;
  return () => {
    settle(to);
    decline(to);
  };
}
