/** Runs first and alone: if the link loses one of the page's own files, it starts again. */
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;

/** Only once the server answers, or the browser's error page would replace this one for good. */
function reloadWhenReachable(delay: number): void {
  const again = () => reloadWhenReachable(Math.min(2 * delay, LONGEST_RETRY_MS));
  setTimeout(() => {
    fetch("/", { method: "HEAD", cache: "no-store" }).then(
      ({ ok }) => (ok ? location.reload() : again()),
      again,
    );
  }, delay);
}

// Module scripts have all run, or failed to, by this event.
addEventListener("DOMContentLoaded", () => {
  const styled = getComputedStyle(document.body).getPropertyValue("--paper");
  if (!styled || document.querySelector("#splash")) reloadWhenReachable(FIRST_RETRY_MS);
});
