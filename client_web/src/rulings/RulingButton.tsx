import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Command, Reason } from "../net/wire";
import { ConfirmButton } from "../ui/commands/ConfirmButton";
import { TextField } from "../ui/controls/fields";
import { ReasonField } from "./fields";
import { t } from "./texts";

/** The commands that take a reason and a note. */
type Ruling<Each = Command> = Each extends unknown
  ? "reason" extends keyof Each
    ? Each
    : never
  : never;

interface Props extends ComponentProps<typeof ConfirmButton> {
  command: Ruling | Ruling[] | null;
  /** The likeliest reason, already chosen. */
  reason: Reason;
}

/** A button that opens a ruling's form, with its public reason and private note. */
export function RulingButton({
  look = "small",
  command,
  reason: likeliest,
  children,
  ...props
}: Props) {
  const [reason, setReason] = useState(likeliest);
  const [note, setNote] = useState("");
  return (
    <ConfirmButton
      {...props}
      look={look}
      command={command && [command].flat().map((each) => ({ ...each, reason, note }))}
      onDone={() => {
        setNote("");
        props.onDone?.();
      }}
    >
      {children}
      <div class="halves">
        <ReasonField value={reason} onChange={setReason} />
        <TextField label={t.privateNote} value={note} onChange={setNote} maxLength={200} />
      </div>
    </ConfirmButton>
  );
}
