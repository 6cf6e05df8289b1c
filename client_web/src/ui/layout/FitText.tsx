import "./fit.css";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_EM = 0.2;
const BISECTION_STEPS = 6;
/** A long word is broken only if that leaves the text this many times larger. */
const WORTH_BREAKING = 1.6;

function shrink(box: HTMLElement, line: HTMLElement): void {
  let width = box.clientWidth;
  function fits(size: number, wrap: string): boolean {
    line.style.fontSize = `${size}em`;
    line.style.overflowWrap = wrap;
    return line.offsetHeight <= box.clientHeight && line.scrollWidth <= width;
  }
  function largest(wrap: string): number {
    let [low, high] = [SMALLEST_EM, 1];
    for (let n = 0; n < BISECTION_STEPS; n++) {
      const size = (low + high) / 2;
      if (fits(size, wrap)) low = size;
      else high = size;
    }
    return low;
  }
  if (fits(1, "normal")) return;
  // Under zoom WebKit rounds the two widths differently, so measure a line that cannot spill.
  fits(SMALLEST_EM, "anywhere");
  width = line.scrollWidth;
  if (fits(1, "normal")) return;
  const whole = largest("normal");
  const worthIt = whole * WORTH_BREAKING;
  if (worthIt < 1 && fits(worthIt, "anywhere")) fits(largest("anywhere"), "anywhere");
  else if (!fits(whole, "normal")) fits(whole, "anywhere");
}

/** Text that wraps and shrinks until it fits the box that CSS gives it: no name is ever cut. */
export function FitText({ text, class: kind = "" }: { text: string; class?: string }) {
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
