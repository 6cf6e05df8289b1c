import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/controls/Dialog";
import { TextField } from "../../ui/controls/fields";
import { t } from "./texts";

interface DeleteDialogProps {
  name: string;
  busy?: boolean;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

/** Has the organiser type a word before a tournament is deleted. */
export function DeleteDialog({ name, busy, children, ...dialog }: DeleteDialogProps) {
  const [typed, setTyped] = useState("");
  return (
    <Confirm
      title={`${t.deleteTournament}: ${name}`}
      action={t.deleteTournament}
      disabled={busy || typed.trim().toLowerCase() !== t.deleteWord}
      {...dialog}
    >
      <p>{t.deletionHint}</p>
      {children}
      <TextField label={t.typeToDelete(t.deleteWord)} value={typed} onChange={setTyped} />
    </Confirm>
  );
}
