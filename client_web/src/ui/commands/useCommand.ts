import { useRef, useState } from "preact/hooks";
import { send } from "../../net/requests";
import type { Command } from "../../net/wire";
import { guardUntil } from "../browser/tapGuard";
import { showRefusal } from "../messages/toasts";

/** Sends a command and shows why it was refused. Resolves to its stream, or to null if it was. */
export function useCommand(stream: string | null) {
  const [busy, setBusy] = useState(false);
  const latest = useRef<{ text: string; answer: Promise<string> } | null>(null);
  async function run(command: Command): Promise<string | null> {
    // An impatient second tap waits for the first one's answer, and sends nothing.
    const text = JSON.stringify([stream, command]);
    const request =
      latest.current?.text === text ? latest.current : { text, answer: send(stream, command) };
    latest.current = request;
    setBusy(true);
    try {
      return await guardUntil(request.answer);
    } catch (error) {
      showRefusal(error);
      return null;
    } finally {
      if (latest.current === request) latest.current = null;
      setBusy(false);
    }
  }
  return [run, busy] as const;
}
