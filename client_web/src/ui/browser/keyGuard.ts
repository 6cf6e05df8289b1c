/** Drops a held Enter, and a doubled Enter or Space that would act in the dialog that it opened. */
import { SLIP_MS } from "./tapGuard";

/** The latest key, if it was one that presses a control. */
let last: { at: number; dialog: Element | null } | null = null;

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") {
    last = null;
    return;
  }
  const target = event.target as Element;
  const dialog = target.closest("dialog");
  const held = event.repeat && event.key === "Enter" && !target.closest("[data-repeats], textarea");
  const doubled = last && last.dialog !== dialog && event.timeStamp - last.at < SLIP_MS;
  if (held || doubled) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else last = { at: event.timeStamp, dialog };
}

export function guardKeys(): void {
  addEventListener("keydown", onKey, true);
}
