import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";

interface AskingProps {
  stream: string;
  command: Command;
  action: string;
  question: string;
  hint: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

/** A button that asks before it sends its command. A narrow edge shows only its picture. */
export function AskingButton(props: AskingProps) {
  const { stream, command, action, question, hint, disabled, children } = props;
  const [run, busy] = useCommand(stream);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="small" disabled={disabled} onClick={() => setAsking(true)}>
        {children} <span class="label">{action}</span>
      </Button>
      {asking && (
        <Confirm
          title={question}
          action={action}
          disabled={busy}
          onConfirm={() => run(command)}
          onClose={() => setAsking(false)}
        >
          <p>{hint}</p>
        </Confirm>
      )}
    </>
  );
}
