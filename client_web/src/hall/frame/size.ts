/** The stage, measured in em, so that every screen of one shape shows the same picture. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const STRIP_HEIGHT = 5;

export interface Size {
  width: number;
  height: number;
}

export function howManyFit(available: number, each: number): number {
  return Math.max(1, Math.floor(available / each));
}

export function aboveStrip({ width, height }: Size): Size {
  return { width, height: height - STRIP_HEIGHT };
}

export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 38, height: 25 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setSize({ width: element.clientWidth / em, height: element.clientHeight / em });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
