import { useState } from "preact/hooks";
import { send } from "../../net/requests";
import type { Command } from "../../net/wire";
import { showRefusal } from "../messages/toasts";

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
