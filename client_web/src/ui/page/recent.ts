import { useEffect } from "preact/hooks";
import { storedSignal } from "../../storage";

const MOST_KEPT = 4;
const KEPT_FOR_MS = 2 * 24 * 3600 * 1000;

const recent = storedSignal<{ path: string; label: string; at: number }[]>("recent", []);

/** The games and tournaments that this device is in the middle of. */
export function recentPages() {
  return recent.value.filter(({ at }) => Date.now() - at < KEPT_FOR_MS);
}

/** Lists this page under the home page's "Carry on" while `open`, and takes it off otherwise. */
export function useRecent(path: string, label: string, open: boolean): void {
  useEffect(() => {
    const others = recent.peek().filter((each) => each.path !== path);
    recent.value = open ? [{ path, label, at: Date.now() }, ...others].slice(0, MOST_KEPT) : others;
  }, [path, label, open]);
}

export function forgetRecent(id: string): void {
  recent.value = recent.peek().filter(({ path }) => !path.endsWith(id));
}
