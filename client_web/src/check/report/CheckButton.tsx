import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../../language";
import { Refused } from "../../net/requests";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { showRefusal } from "../../ui/messages/toasts";
import { withStyles } from "../../ui/page/styles";

export const labels = texts({
  game: ["Sprawdź tę partię", "Check this game"],
  lot: ["Sprawdź losowanie", "Check this draw"],
});

type Check<P> = FunctionComponent<P & { onClose(): void }>;

interface Props<P> {
  /** Fetches the checking dialog, with its hash library, at the first press. */
  load(): Promise<Check<P>>;
  /** What to check: the dialog's props. */
  subject: P;
  children: ComponentChildren;
}

export function CheckButton<P>({ load, subject, children }: Props<P>) {
  const [{ Check }, show] = useState<{ Check?: Check<P> }>({});
  const open = () =>
    withStyles("check", load()).then(
      (Check) => show({ Check }),
      () => showRefusal(new Refused("unreachable")),
    );
  return (
    <>
      <Button look="small" onClick={open}>
        <Icon name="check" /> {children}
      </Button>
      {Check && <Check {...subject} onClose={() => show({})} />}
    </>
  );
}
