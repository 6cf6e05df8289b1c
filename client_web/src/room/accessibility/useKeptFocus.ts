import { useEffect, useRef } from "preact/hooks";

/**
 * What may inherit the focus, the likeliest first. A result's buttons come after the board: a key
 * that was pressed for a move must not leave the room.
 */
const FALLBACKS = [
  ".curtain h2",
  ".prompt:not(.result) .primary:enabled",
  ".board [tabindex='0']:not([hidden])",
  ".board[tabindex]",
  ".room-head a",
];

/** Controls come and go with the game. When the one with the focus goes, another takes it. */
export function useKeptFocus() {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const room = root.current;
    if (!room) return;
    let last: Element | null = null;
    let fallbacks = FALLBACKS;
    const onFocus = ({ target }: Event) => {
      last = target as Element;
      fallbacks = last.closest(".result")
        ? [".result .primary:not(:disabled)", ...FALLBACKS]
        : FALLBACKS;
    };
    const observer = new MutationObserver(() => {
      if (!last || last.isConnected || document.activeElement !== document.body) return;
      const fallback = fallbacks.map((each) => room.querySelector<HTMLElement>(each)).find(Boolean);
      fallback?.focus({ preventScroll: true });
    });
    room.addEventListener("focusin", onFocus);
    observer.observe(room, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return root;
}
