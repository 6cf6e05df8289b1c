import { useEffect, useRef } from "preact/hooks";

/**
 * What may inherit the focus, the likeliest first. A result's buttons come after the board: a key
 * that was pressed for a move must not leave the room.
 */
const HEIRS = [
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
    let heirs = HEIRS;
    const note = ({ target }: Event) => {
      last = target as Element;
      heirs = last.closest(".result") ? [".result .primary:not(:disabled)", ...HEIRS] : HEIRS;
    };
    const observer = new MutationObserver(() => {
      if (!last || last.isConnected || document.activeElement !== document.body) return;
      const heir = heirs.map((each) => room.querySelector<HTMLElement>(each)).find(Boolean);
      heir?.focus({ preventScroll: true });
    });
    room.addEventListener("focusin", note);
    observer.observe(room, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return root;
}
