/** What a screen reader is told of a game, in order, each sentence once. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce, openDialogs } from "./toasts";

/** Enough for all that happens at one moment to stay until it has been read. */
const KEPT = 8;

let count = 0;
export const sentences = signal<{ number: number; text: string }[]>([]);

export function say(text: string): void {
  // An open dialog silences the page behind it, and the clock runs all the same.
  if (openDialogs.peek().length) announce(text);
  else sentences.value = [...sentences.peek(), { number: count++, text }].slice(-KEPT);
}

/** Says the text whenever it or the occasion changes. It follows the plays of the same render. */
export function useSaid(text: string | false | undefined, occasion?: unknown): void {
  useEffect(() => {
    if (text) say(text);
  }, [text, occasion]);
}
