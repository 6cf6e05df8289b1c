import { useState } from "preact/hooks";
import { timeOfDay } from "../../language";
import type { Desk, Person, TournamentView } from "../../net/wire";
import { asMask } from "../../tournament/model/entryMask";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { toggled } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { t } from "./floodTexts";

interface Props {
  tournament: TournamentView;
  desk: Desk;
  onClose(): void;
}

/** The people who entered themselves close together, to remove a prankster's all at once. */
export function WavesDialog({ tournament, desk, onClose }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const [editBefore] = useState(desk.last_edit?.edit ?? -1);
  const { flood, waves, last_edit: edit } = desk;
  const byId = new Map(desk.people.map((person) => [person.id, person]));
  const people = (ids: number[]) => ids.flatMap((id) => byId.get(id) ?? []);
  const inWaves = new Set(waves.flat());
  const others = flood?.entries.filter((id) => !inWaves.has(id)) ?? [];

  async function remove(entries: number[]) {
    const removed = await run({ type: "edit_entries", ...asMask(entries), remove: true });
    if (removed && flood) await run({ type: "dismiss_flood" });
  }
  const actions = {
    busy,
    onRemove: remove,
    onApprove: (entries: number[]) =>
      run({ type: "edit_entries", ...asMask(entries), approve: true }),
  };
  // The next wave may be the real hall, so its button must not slide under the finger.
  if (edit?.kind === "removal" && edit.edit > editBefore) {
    return (
      <Dialog title={t.waves} onClose={onClose}>
        <p class="lines" role="status">
          <strong>{t.removed(edit.people)}</strong>
          {tournament.approval && <span>{t.stillOn}</span>}
        </p>
        <div class="row end">
          <Button disabled={busy} onClick={() => run({ type: "undo_list_edit", edit: edit.edit })}>
            {common.undo}
          </Button>
          <Button look="primary" onClick={onClose}>
            {common.done}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.waves} onClose={onClose}>
      <p>{waves.length || others.length ? t.wavesHint : t.none}</p>
      {[...waves].reverse().map((wave) => (
        <Wave key={wave[0]} people={people(wave)} {...actions} />
      ))}
      {others.length > 0 && <Wave title={t.others} people={people(others)} {...actions} />}
    </Dialog>
  );
}

interface WaveProps {
  title?: string;
  people: Person[];
  busy: boolean;
  onRemove(entries: number[]): void;
  onApprove(entries: number[]): void;
}

function Wave({ title, people, busy, onRemove, onApprove }: WaveProps) {
  const [spared, setSpared] = useState<number[]>([]);
  const ticked = people.filter(({ id }) => !spared.includes(id));
  const waiting = ticked.filter(({ approved }) => !approved);
  const ids = (some: Person[]) => some.map(({ id }) => id);
  const times = [people[0], people.at(-1)].map((each) => timeOfDay(each?.entered_at ?? 0));
  const when = [...new Set(times)].join("–");
  return (
    <fieldset class="wave">
      <legend>{title ? `${title}, ${when}` : when}</legend>
      <div class="names">
        {people.map(({ id, name }) => (
          <label key={id} class="option">
            <input
              type="checkbox"
              checked={!spared.includes(id)}
              onChange={() => setSpared(toggled(spared, id))}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
      <div class="row end">
        {waiting.length > 0 && (
          <Button disabled={busy} onClick={() => onApprove(ids(waiting))}>
            {t.approve(waiting.length)}
          </Button>
        )}
        <Button
          look="primary"
          disabled={busy || !ticked.length}
          onClick={() => onRemove(ids(ticked))}
        >
          {t.remove(ticked.length)}
        </Button>
      </div>
    </fieldset>
  );
}
