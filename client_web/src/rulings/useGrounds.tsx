import { useState } from "preact/hooks";
import type { Reason } from "../net/wire";
import { TextField } from "../ui/controls/fields";
import { ReasonField } from "./fields";
import { t } from "./texts";

/** A ruling's public reason and private note, with their fields. */
export function useGrounds(likeliest: Reason) {
  const [reason, setReason] = useState(likeliest);
  const [note, setNote] = useState("");
  const fields = (
    <div class="halves">
      <ReasonField value={reason} onChange={setReason} />
      <TextField label={t.privateNote} value={note} onChange={setNote} maxLength={200} />
    </div>
  );
  return { grounds: { reason, note }, fields, clearNote: () => setNote("") };
}
