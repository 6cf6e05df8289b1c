import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { undelivered } from "../../net/requests";
import { Icon } from "../Icon";
import { openDialogs, Toasts } from "../messages/toasts";
import { common } from "../texts";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value = [...openDialogs.peek(), heading];
    return () => {
      element?.close();
      openDialogs.value = openDialogs.peek().filter((each) => each !== heading);
    };
  }, [heading]);
  return (
    <dialog ref={dialog} onCancel={onClose} aria-labelledby={heading}>
      <header>
        <h2 id={heading}>{title}</h2>
        <Button look="plain" aria-label={common.close} onClick={onClose}>
          <Icon name="close" />
        </Button>
      </header>
      <div class="stack">{children}</div>
      <Toasts dialog={heading} />
    </dialog>
  );
}

interface ConfirmProps extends Props {
  action: string;
  disabled?: boolean;
  /** The dialog stays open if this resolves to null, as a refused command does. */
  onConfirm(): Promise<unknown>;
}

export function Confirm({ action, disabled, onConfirm, children, ...dialog }: ConfirmProps) {
  const [sending, setSending] = useState(false);
  // A sent command cannot be called back, so the dialog must stop offering to cancel it.
  const late = sending && undelivered().length > 0;
  async function submit(event: Event) {
    event.preventDefault();
    event.stopPropagation(); // a dialog may sit inside another form
    setSending(true);
    if ((await onConfirm().finally(() => setSending(false))) !== null) dialog.onClose();
  }
  return (
    <Dialog {...dialog}>
      <form class="stack" onSubmit={submit}>
        {children}
        {late && <p class="notice">{`${common.undelivered} ${common.sentAnyway}`}</p>}
        <div class="row end foot">
          <Button onClick={dialog.onClose}>{late ? common.close : common.cancel}</Button>
          <Button look="primary" submit disabled={disabled}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
