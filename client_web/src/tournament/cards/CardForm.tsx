import { send } from "../../net/requests";
import { useForm } from "../../ui/commands/useForm";
import { LineForm } from "../../ui/controls/LineForm";
import type { Viewer } from "./held";
import { t } from "./texts";
import { useSwitch } from "./useSwitch";

interface Props extends Viewer {
  onEntered?(): void;
}

/** Claims an entry by its card's code. */
export function CardForm({ tournament, you, onEntered }: Props) {
  const { attempt, state } = useForm();
  const { mayClaim, dialog } = useSwitch({ tournament, you });
  async function claim(code: string) {
    if (!(await mayClaim(code))) return null;
    const claimed = await attempt(send(tournament.id, { type: "claim_card", code }));
    if (claimed) onEntered?.();
    return claimed;
  }
  return (
    <div class="stack">
      <LineForm label={t.cardCode} action={t.claim} maxLength={20} kind="code" onSubmit={claim} />
      {state}
      {dialog}
    </div>
  );
}

export function FoldedCardForm(props: Props) {
  return (
    <details>
      <summary>{t.haveCard}</summary>
      <CardForm {...props} />
    </details>
  );
}
