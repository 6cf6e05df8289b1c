import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../net/wire";
import { Button } from "../controls/Button";
import { Confirm } from "../controls/Dialog";
import { useCommand } from "./useCommand";

interface Props {
  stream: string;
  action: string;
  /** Whom or what the action concerns, for the dialog's title. */
  subject?: string;
  look?: "primary" | "small";
  /** Null while the form is incomplete. */
  command: Command | Command[] | null;
  onDone?(): void;
  children?: ComponentChildren;
}

/** A button that shows what its commands will do, and sends them once that is confirmed. */
export function ConfirmButton({ stream, action, subject, look, command, onDone, children }: Props) {
  const [run, busy] = useCommand(stream);
  const [open, setOpen] = useState(false);
  async function send() {
    for (const each of [command ?? []].flat()) if (!(await run(each))) return null;
    onDone?.();
    return stream;
  }
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {action}
      </Button>
      {open && (
        <Confirm
          title={subject ? `${action}: ${subject}` : action}
          action={action}
          disabled={busy || !command}
          onConfirm={send}
          onClose={() => setOpen(false)}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
