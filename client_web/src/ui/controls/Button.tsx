import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface ButtonProps {
  look?: "primary" | "plain" | "small";
  submit?: boolean;
  disabled?: boolean;
  onClick?(): void;
  children: ComponentChildren;
}

export function Button({ look, submit, disabled, onClick, ...rest }: ButtonProps) {
  const button = useRef<HTMLButtonElement>(null);
  // A truly disabled button would drop the focus, and a screen reader would lose its place.
  const keepsFocus =
    disabled && button.current !== null && button.current === document.activeElement;
  return (
    <button
      {...rest}
      ref={button}
      type={submit ? "submit" : "button"}
      class={`button ${look ?? ""}`}
      disabled={disabled && !keepsFocus}
      aria-disabled={keepsFocus || undefined}
      onClick={keepsFocus ? (event) => event.preventDefault() : onClick}
    />
  );
}
