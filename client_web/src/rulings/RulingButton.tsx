import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Reason } from "../net/protocol";
import { ConfirmButton } from "../ui/commands/ConfirmButton";
import { TextField } from "../ui/controls/fields";
import { ReasonField } from "./fields";
import { t } from "./texts";

interface Props extends ComponentProps<typeof ConfirmButton> {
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
