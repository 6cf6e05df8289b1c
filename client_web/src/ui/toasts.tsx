import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Command } from "../net/protocol";
import { Refused, send } from "../net/requests";
import { explain } from "./refusals";

const SHOWN_MS = 5000;
const MOST = 2;

const shown = signal<{ text: string }[]>([]);

export function toast(text: string): void {
  const added = { text };
  shown.value = [...shown.peek().filter((each) => each.text !== text), added].slice(-MOST);
  setTimeout(() => {
    shown.value = shown.peek().filter((each) => each !== added);
  }, SHOWN_MS);
}

export function showRefusal(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
  toast(explain(error.code));
}

/** Sends a command and shows why it was refused. Resolves to its stream, or to null if it was. */
export function useCommand(stream: string | null) {
  const [busy, setBusy] = useState(false);
  async function run(command: Command): Promise<string | null> {
    setBusy(true);
    try {
      return await send(stream, command);
    } catch (error) {
      showRefusal(error);
      return null;
    } finally {
      setBusy(false);
    }
  }
  return [run, busy] as const;
}

/** The topmost dialog covers the page, so it shows them instead. */
export const openDialogs = signal<string[]>([]);

export function Toasts({ dialog }: { dialog?: string }) {
  const here = openDialogs.value.at(-1) === dialog;
  return (
    <div class="toasts" role="status">
      {(here ? shown.value : []).map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
