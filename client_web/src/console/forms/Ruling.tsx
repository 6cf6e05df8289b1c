import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Reason } from "../../net/protocol";
import { TextField } from "../../ui/fields";
import { t } from "../texts";
import { Asking } from "./Asking";
import { ReasonField } from "./fields";

interface Props extends ComponentProps<typeof Asking> {
  /** The likeliest reason, already chosen. */
  reason: Reason;
}

/** A button that opens a ruling's form, with its public reason and private note. */
export function Ruling({ look = "small", command, reason: likeliest, children, ...props }: Props) {
  const [reason, setReason] = useState(likeliest);
  const [note, setNote] = useState("");
  return (
    <Asking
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
    </Asking>
  );
}
