import { type Signal, signal } from "@preact/signals";
import { type RefusalTexts, refusalText } from "../../net/refusals";
import { Refused } from "../../net/requests";

const SHOWN_MS = 5000;
/** A child's pace of reading. */
const LETTER_MS = 100;
const MOST = 2;
/** Words younger than this may not have been read out yet. */
const FRESH_MS = 500;

/** Numbered, so that the same words are a new element, which is read out again. */
interface Message {
  number: number;
  text: string;
  at: number;
}

let count = 0;
const shown = signal<Message[]>([]);
const spoken = signal<Message[]>([]);

function post(list: Signal<Message[]>, text: string): void {
  const added = { number: count++, text, at: performance.now() };
  list.value = [...list.peek().filter((each) => each.text !== text), added].slice(-MOST);
  const remove = () => {
    list.value = list.peek().filter((each) => each !== added);
  };
  setTimeout(remove, Math.max(SHOWN_MS, text.length * LETTER_MS));
}

export function toast(text: string): void {
  post(shown, text);
}

/** Interrupts a screen reader, and shows nothing. */
export function announce(text: string): void {
  post(spoken, text);
}

/** Shows why the server refused, in a toast. Any other error is thrown again. */
export function showRefusal(error: unknown, ownTexts?: RefusalTexts): void {
  if (!(error instanceof Refused)) throw error;
  toast(refusalText(error.code, ownTexts));
}

/** The ids of the open dialogs. The topmost covers the page, so the toasts are shown inside it. */
export const openDialogs = signal<string[]>([]);

// Words that move in or out of a dialog are read out again, and old ones would mislead.
openDialogs.subscribe(() => {
  spoken.value = spoken.peek().filter(({ at }) => performance.now() - at < FRESH_MS);
});

export function Toasts({ dialog }: { dialog?: string }) {
  const here = openDialogs.value.at(-1) === dialog;
  const lines = (list: Signal<Message[]>) =>
    here && list.value.map(({ number, text }) => <p key={number}>{text}</p>);
  return (
    <>
      <div class="toasts" role="status" aria-atomic="false">
        {lines(shown)}
      </div>
      <div class="unseen" aria-live="assertive">
        {lines(spoken)}
      </div>
    </>
  );
}
