import type { ComponentProps } from "preact";
import type { Command, Reason } from "../net/wire";
import { ConfirmButton } from "../ui/commands/ConfirmButton";
import { useGrounds } from "./useGrounds";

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
export function RulingButton({ look = "small", command, reason, children, ...props }: Props) {
  const { grounds, fields, clearNote } = useGrounds(reason);
  return (
    <ConfirmButton
      {...props}
      look={look}
      command={command && [command].flat().map((each) => ({ ...each, ...grounds }))}
      onDone={() => {
        clearNote();
        props.onDone?.();
      }}
    >
      {children}
      {fields}
    </ConfirmButton>
  );
}
