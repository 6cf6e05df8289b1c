import "./fit.css";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEP = 0.94;
/** Below this share of its size, a long word is broken rather than shrunk further. */
const WHOLE_WORDS = 0.45;
const SMALLEST = 0.2;

function shrink(box: HTMLElement, line: HTMLElement): void {
  for (let size = 1; size > SMALLEST; size *= STEP) {
    line.style.fontSize = `${size}em`;
    line.style.overflowWrap = size > WHOLE_WORDS ? "normal" : "anywhere";
    if (line.offsetHeight <= box.clientHeight && line.scrollWidth <= box.clientWidth) return;
  }
}

/** Text that wraps and shrinks until it fits the box that CSS gives it: no name is ever cut. */
export function Fit({ text, class: kind = "" }: { text: string; class?: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const line = ref.current;
    const box = line?.parentElement;
    if (!line || !box || !text) return;
    const fit = () => shrink(box, line);
    const observer = new ResizeObserver(fit);
    fit();
    observer.observe(box);
    document.fonts.addEventListener("loadingdone", fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [text]);
  return (
    <span class={`fit ${kind}`}>
      <span ref={ref}>{text}</span>
    </span>
  );
}
