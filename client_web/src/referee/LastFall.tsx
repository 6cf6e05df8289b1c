import { signal } from "@preact/signals";
import type { RefereeCommand } from "../net/wire";
import { useCommand } from "../ui/commands/useCommand";
import { Button } from "../ui/controls/Button";
import { useTimeout } from "../ui/hooks/useTimeout";
import { t } from "./texts";

/** A little less than the server allows, so that the button is never there in vain. */
const OFFERED_MS = 50_000;

interface Fall {
  command: RefereeCommand;
  loser: string;
}

/** The fall that this phone has just reported, which it can still take back. */
export const lastFall = signal<Fall | null>(null);

export function LastFall({ stream, command, loser }: Fall & { stream: string }) {
  const [run, busy] = useCommand(stream);
  const dismiss = () => {
    lastFall.value = null;
  };
  useTimeout(OFFERED_MS, JSON.stringify(command), dismiss);
  return (
    <div class="card stack" role="status">
      <p>{t.fellFor(loser)}</p>
      <div class="row spread">
        <Button disabled={busy} onClick={() => run({ ...command, action: "undo" }).then(dismiss)}>
          {t.undoFall}
        </Button>
        <Button onClick={dismiss}>{t.rightSo}</Button>
      </div>
    </div>
  );
}
