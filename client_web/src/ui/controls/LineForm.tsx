import { useState } from "preact/hooks";
import { Button } from "./Button";
import { TextField, type TextKind } from "./fields";

interface Props {
  label: string;
  action: string;
  maxLength?: number;
  kind?: TextKind;
  /** The text stays in the field if this resolves to null, as a refused command does. */
  onSubmit(text: string): Promise<unknown>;
}

/** One field with its button. */
export function LineForm({ action, onSubmit, ...field }: Props) {
  const [text, setText] = useState("");
  const [busy, setBusy] = useState(false);
  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    if ((await onSubmit(text)) !== null) setText("");
    setBusy(false);
  }
  return (
    <form class="line-form" onSubmit={submit}>
      <TextField {...field} value={text} onChange={setText} required />
      <Button submit disabled={busy}>
        {action}
      </Button>
    </form>
  );
}
