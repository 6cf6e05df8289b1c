import { useEffect, useState } from "preact/hooks";
import { ask, send } from "../../net/requests";
import type { TournamentView, UndoPreview } from "../../net/wire";
import { useForm } from "../../ui/commands/useForm";
import { Button } from "../../ui/controls/Button";
import { Confirm, Dialog } from "../../ui/controls/Dialog";
import { showRefusal } from "../../ui/messages/toasts";
import { common } from "../../ui/texts";
import { Consequences } from "../Consequences";
import { useGrounds } from "../useGrounds";
import { WaitingRound } from "../WaitingRound";
import {
  effectOf,
  kindOfEffect,
  obstacleTo,
  pairOf,
  previewOf,
  scopeOf,
  subjectOf,
  type Target,
} from "./target";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  target: Target;
  action: string;
  onClose(): void;
}

/** Shows what an undoing would void, and sends it with exactly that list. */
export function UndoDialog({ tournament, target, action, onClose }: Props) {
  const { attempt, busy, state } = useForm({ stale: t.stale });
  const { grounds, fields } = useGrounds("mistake");
  const [preview, setPreview] = useState<UndoPreview | null>(null);
  // The preview does not follow the cup: a match must not join the list after the judge has read it.
  const refresh = () => ask(tournament.id, previewOf(target)).then(setPreview).catch(showRefusal);
  useEffect(() => void refresh(), []);

  async function undo() {
    if (!preview) return null;
    const command = { ...target, ...grounds, voids: preview.voids };
    const sent = await attempt(send(tournament.id, command));
    if (!sent) {
      setPreview(null);
      await refresh();
    }
    return sent;
  }

  const { cup, match } = scopeOf(tournament, target);
  const undecides = kindOfEffect(tournament, target) === "undecided";
  const subject = (
    <p class="lines">
      <strong>{subjectOf(tournament, target)}</strong>
      <small>{pairOf(tournament, target)}</small>
    </p>
  );
  if (preview && !preview.possible) {
    return (
      <Dialog title={action} onClose={onClose}>
        {subject}
        <p class="notice" role="alert">
          {obstacleTo(tournament, target)}
        </p>
        <div class="row end foot">
          <Button onClick={onClose}>{common.cancel}</Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={action}
      action={action}
      disabled={busy || !preview}
      onConfirm={undo}
      onClose={onClose}
    >
      {subject}
      <p>{effectOf(tournament, target)}</p>
      {state}
      <div class="stack" role="status">
        {!preview && <p class="muted">{t.checking}</p>}
        {preview && cup && <Consequences tournament={tournament} cup={cup} {...preview} />}
        {cup && match && <WaitingRound cup={cup} match={match} dropped={undecides} />}
      </div>
      {fields}
    </Confirm>
  );
}
