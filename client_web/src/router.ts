import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const path = signal(location.pathname);

export function go(to: string, replace = false): void {
  if (to === location.pathname) return;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Plansza` : "Plansza";
  }, [title]);
}

addEventListener("popstate", () => {
  path.value = location.pathname;
});

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || modified || link.target || link.download || link.origin !== location.origin) return;
  event.preventDefault();
  go(link.pathname + link.search);
});
