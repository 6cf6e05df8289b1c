import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pageTitle } from "./ui/attention";
import { takeFocus } from "./ui/focus";

export const path = signal(location.pathname);

function arrive(): void {
  if (path.peek() === location.pathname) return;
  (document.activeElement as HTMLElement | null)?.blur();
  path.value = location.pathname;
}

export function go(to: string, replace = false): void {
  if (to === location.pathname) return;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  arrive();
  scrollTo(0, 0);
}

/** Names the page, and starts a keyboard or a screen reader at its heading. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
  useEffect(() => takeFocus(document.querySelector("h1")), []);
}

addEventListener("popstate", arrive);

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || modified || link.target || link.download || link.origin !== location.origin) return;
  event.preventDefault();
  go(link.pathname + link.search);
});
