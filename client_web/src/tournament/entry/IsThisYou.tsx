import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { CardForm } from "../cards/CardForm";
import type { Viewer } from "../cards/held";
import { t } from "./moreTexts";

interface Props extends Viewer {
  name: string;
  onNamesake(): void;
  onEntered?(): void;
  onClose(): void;
}

/** Asks about a name that is in use. It shows only what was typed, and nothing of that entry. */
export function IsThisYou({ name, onNamesake, onClose, ...card }: Props) {
  const [same, setSame] = useState(false);
  if (same) {
    return (
      <Dialog key="card" title={t.needCard} onClose={onClose}>
        <p>{t.whereIsCard}</p>
        <CardForm {...card} />
        <p>{t.noCard}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.isThisYou} onClose={onClose}>
      <p>{t.nameInUse(name)}</p>
      <Button look="primary" onClick={() => setSame(true)}>
        {t.itIsMe}
      </Button>
      <Button onClick={onNamesake}>{t.itIsNotMe}</Button>
    </Dialog>
  );
}
