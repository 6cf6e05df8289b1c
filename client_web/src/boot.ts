/** A script apart from the bundle: it reloads the page if the bundle or its styles did not load. */
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** Reloads once the server answers. Any sooner, the browser's error page would replace this one. */
function reloadWhenReachable(delay: number): void {
  const longer = Math.min(2 * delay, LONGEST_RETRY_MS);
  const again = () => reloadWhenReachable(longer);
  // The delay outlives the reload, so a browser that can never run the page still backs off.
  history.replaceState({ retryMs: longer }, "");
  setTimeout(() => {
    fetch("/", { method: "HEAD", cache: "no-store" }).then(
      ({ ok }) => (ok ? location.reload() : again()),
      again,
    );
  }, delay);
}

// Module scripts have all run, or failed to, by this event.
addEventListener("DOMContentLoaded", () => {
  const splash = document.querySelector("#splash");
  if (!splash && getComputedStyle(document.body).getPropertyValue("--paper")) return;
  splash?.querySelector("[hidden]")?.removeAttribute("hidden");
  reloadWhenReachable(history.state?.retryMs ?? FIRST_RETRY_MS);
});
