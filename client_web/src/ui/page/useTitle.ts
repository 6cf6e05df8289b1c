import { useEffect } from "preact/hooks";
import { takeFocus } from "../browser/focus";
import { pageTitle } from "../messages/attention";

/** Names the page, and starts a keyboard or a screen reader at its heading. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
  useEffect(() => takeFocus(document.querySelector("h1")), []);
}
