import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  label: string;
  look?: "primary" | "small";
  /** The dialog. It exists only while it is open, so its form starts afresh each time. */
  children(close: () => void): ComponentChildren;
}

export function DialogButton({ label, look, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
