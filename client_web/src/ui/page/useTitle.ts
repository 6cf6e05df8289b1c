import { useEffect } from "preact/hooks";
import { takeFocus } from "../browser/focus";
import { pageTitle } from "../messages/attention";

/** Sets the tab's title, and starts a keyboard or a screen reader at the page's heading. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
  useEffect(() => takeFocus(document.querySelector("h1")), []);
}
