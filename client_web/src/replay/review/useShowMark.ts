import { useEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../ui/browser/motion";

const MARGIN_PX = 8;

/**
 * A ref for the caption, and a function that scrolls to a picked mark: as near to the page's top as
 * keeps the mark's words on the screen, beneath its arrows.
 */
export function useShowMark() {
  const caption = useRef<HTMLDivElement>(null);
  const [picks, setPicks] = useState(0);
  // An effect, because the caption grows when it takes the mark's words.
  useEffect(() => {
    if (!picks || !caption.current) return;
    const bottom = scrollY + caption.current.getBoundingClientRect().bottom + MARGIN_PX;
    scrollTo({ top: bottom - innerHeight, behavior: prefersReducedMotion() ? "auto" : "smooth" });
  }, [picks]);
  return [caption, () => setPicks(picks + 1)] as const;
}
