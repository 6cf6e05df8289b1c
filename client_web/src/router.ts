import { signal } from "@preact/signals";

export const path = signal(location.pathname);

function syncPath(): void {
  if (path.peek() === location.pathname) return;
  (document.activeElement as HTMLElement | null)?.blur();
  path.value = location.pathname;
}

export function navigate(to: string, replace = false): void {
  if (to === location.pathname) return;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  syncPath();
  scrollTo(0, 0);
}

addEventListener("popstate", syncPath);

// Plain clicks on our own links change the page without loading it again.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || modified || link.target || link.download || link.origin !== location.origin) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
});
