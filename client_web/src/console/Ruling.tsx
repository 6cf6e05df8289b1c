import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command, Reason } from "../net/protocol";
import { Confirm } from "../ui/Dialog";
import { Button, TextField } from "../ui/fields";
import { useCommand } from "../ui/toasts";
import { ReasonField } from "./fields";
import { t } from "./texts";

interface Props {
  stream: string;
  action: string;
  title?: string;
  look?: "primary" | "small";
  /** The likeliest reason, already chosen. */
  reason: Reason;
  /** Null while the form is incomplete. */
  command: Command | Command[] | null;
  children?: ComponentChildren;
}

/** A button that opens a ruling's form, with its public reason and private note. */
export function Ruling({
  stream,
  action,
  title,
  look = "small",
  command,
  children,
  ...props
}: Props) {
  const [run, busy] = useCommand(stream);
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState(props.reason);
  const [note, setNote] = useState("");

  async function rule() {
    for (const each of [command ?? []].flat())
      if (!(await run({ ...each, reason, note }))) return null;
    setNote("");
    return stream;
  }

  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {action}
      </Button>
      {open && (
        <Confirm
          title={title ?? action}
          action={action}
          disabled={busy || !command}
          onConfirm={rule}
          onClose={() => setOpen(false)}
        >
          {children}
          <div class="halves">
            <ReasonField value={reason} onChange={setReason} />
            <TextField label={t.privateNote} value={note} onChange={setNote} maxLength={200} />
          </div>
        </Confirm>
      )}
    </>
  );
}
