/** Undoing the last import, removal or change to many people. */
import { useState } from "preact/hooks";
import { commandsSent } from "../../net/requests";
import type { Desk } from "../../net/wire";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/messages/toasts";
import { common } from "../../ui/texts";
import { t } from "./listTexts";

interface Props {
  stream: string;
  desk: Desk;
}

/** Says what has just been changed, with Undo beside it, until this tab's next command. */
export function LastEditBar({ stream, desk: { last_edit: last } }: Props) {
  const [run, busy] = useCommand(stream);
  const [seen, setSeen] = useState(last?.edit ?? -1);
  const hide = () => setSeen(Math.max(seen, last?.edit ?? -1));
  useOnIncrease(commandsSent.value, hide);
  async function undo(edit: number) {
    if (await run({ type: "undo_list_edit", edit })) toast(t.undone);
  }
  return (
    <div class="last-edit" role="status">
      {last && last.edit > seen && !last.spent && (
        <section class="row tight" aria-label={t.lastEdit}>
          <strong class="grow">{t[last.kind](last.people)}</strong>
          <Button look="small" disabled={busy} onClick={() => undo(last.edit)}>
            {common.undo}
          </Button>
          <Button look="plain" aria-label={common.hide} onClick={hide}>
            <Icon name="close" />
          </Button>
        </section>
      )}
    </div>
  );
}

/** The undo that stays when the bar has gone. It asks first, as the change may be long forgotten. */
export function UndoLastEdit({ stream, desk: { last_edit: last } }: Props) {
  if (!last || last.spent) return null;
  return (
    <ConfirmButton
      key={last.edit}
      stream={stream}
      look="small"
      action={t.undoLast}
      command={{ type: "undo_list_edit", edit: last.edit }}
      onDone={() => toast(t.undone)}
    >
      <strong>{t[last.kind](last.people)}</strong>
      <p>{t.undoHint}</p>
    </ConfirmButton>
  );
}
