/** The paper that each printout takes. */
import { useLayoutEffect } from "preact/hooks";
import { IS_WEBKIT } from "../ui/browser/gesture";
import type { sheets } from "./texts";

export interface Paper {
  orientation: "portrait" | "landscape";
  /** None for sheets that fill the page, which leaves the browser no room for its own header. */
  margin?: string;
}

const FULL: Paper = { orientation: "portrait" };
const FLOWING: Paper = { orientation: "portrait", margin: "15mm 16mm" };

export const PAPERS: Record<keyof typeof sheets, Paper> = {
  cards: FULL,
  slips: FULL,
  diplomas: FULL,
  bracket: { orientation: "landscape" },
  cross: { orientation: "landscape", margin: "10mm 10mm 12mm" },
  pairings: FLOWING,
  names: FLOWING,
  standings: FLOWING,
  rules: FLOWING,
  protocol: FLOWING,
};

const PAGE_NUMBER = `@bottom-center {
  content: counter(page) " / " counter(pages);
  font: 8pt sans-serif;
}`;

/**
 * Sets the document's one unnamed `@page`: Firefox takes no size or margin from a named one. WebKit
 * gets none, as it loses lines at the foot of a page that has margins; print.css fits its paper.
 */
export function usePaper({ orientation, margin }: Paper): void {
  useLayoutEffect(() => {
    if (IS_WEBKIT) return;
    // The security policy forbids a new <style>, so the rule joins a sheet that is there.
    const sheet = document.styleSheets[0];
    const margins = margin ? `margin: ${margin}; ${PAGE_NUMBER}` : "margin: 0";
    sheet?.insertRule(`@page { size: A4 ${orientation}; ${margins} }`);
    return () => sheet?.deleteRule(0);
  }, [orientation, margin]);
}
