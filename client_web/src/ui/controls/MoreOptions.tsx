import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  label: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A form's folded options. They unfold to show a bad value, and Enter in them submits nothing. */
export function MoreOptions({ label, open, children }: Props) {
  const details = useRef<HTMLDetailsElement>(null);
  function finishTyping(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    // Leaving a field takes its value, and puts a phone's keyboard away.
    if (!event.target.matches("[type=checkbox], [type=radio]")) {
      details.current?.querySelector("summary")?.focus({ preventScroll: true });
    }
  }
  function unfold() {
    if (details.current) details.current.open = true;
  }
  return (
    <details ref={details} open={open} onKeyDown={finishTyping} onInvalidCapture={unfold}>
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
