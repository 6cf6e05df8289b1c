import { useMemo, useState } from "preact/hooks";
import { texts } from "../../language";
import { fetchJson } from "../../net/http";
import { randomHex } from "../../net/identity";
import type { TournamentView } from "../../net/wire";
import { navigate } from "../../router";
import { Confirm } from "../../ui/controls/Dialog";
import { DialogButton } from "../../ui/controls/DialogButton";
import { Checkbox, TextField } from "../../ui/controls/fields";
import { showRefusal, toast } from "../../ui/messages/toasts";

const t = texts({
  title: ["Następny turniej", "The next tournament"],
  again: ["Zorganizuj ponownie", "Hold it again"],
  hint: [
    "Nowy turniej z tymi samymi ustawieniami, pucharami, kategoriami i logo. Ten zostaje bez zmian.",
    "A new tournament with the same settings, cups, categories and logo. This one stays as it is.",
  ],
  name: ["Nazwa nowego turnieju", "The new tournament's name"],
  people: [(n: number) => `Skopiuj też osoby (${n})`, (n: number) => `Copy the people too (${n})`],
  peopleHint: [
    "Dostaną nowe karty i nikt nie będzie jeszcze obecny. Klasy się nie zmieniają.",
    "They get new cards, and nobody is checked in. Their classes stay as they are.",
  ],
  notCopied: [
    "Godziny startu ustaw od nowa, a sędziów zaproś ponownie.",
    "Set the start times anew, and invite the judges again.",
  ],
  create: ["Utwórz", "Create"],
  done: ["To już nowy turniej.", "This is the new tournament."],
});

interface Props {
  tournament: TournamentView;
}

export function HoldAgain({ tournament }: Props) {
  return (
    <section class="card stack">
      <h2>{t.title}</h2>
      <p>{t.hint}</p>
      <DialogButton label={t.again}>
        {(close) => <AgainDialog tournament={tournament} onClose={close} />}
      </DialogButton>
    </section>
  );
}

function AgainDialog({ tournament, onClose }: Props & { onClose(): void }) {
  const [name, setName] = useState(tournament.name);
  const [people, setPeople] = useState(false);
  const [busy, setBusy] = useState(false);
  // The same order keeps its id, so pressing again after a lost answer makes no second tournament.
  const order = useMemo(() => JSON.stringify({ id: randomHex(16), name, people }), [name, people]);
  const count = tournament.entries.filter((entry) => entry.name).length;
  async function create() {
    setBusy(true);
    try {
      const path = `/api/tournaments/${tournament.id}/again` as const;
      const { id } = await fetchJson<"POST /api/tournaments/{id}/again">(path, new Blob([order]));
      navigate(`/admin/${id}`);
      toast(t.done);
      return id;
    } catch (error) {
      showRefusal(error);
      return null;
    } finally {
      setBusy(false);
    }
  }
  return (
    <Confirm title={t.again} action={t.create} disabled={busy} onConfirm={create} onClose={onClose}>
      <TextField label={t.name} value={name} onChange={setName} maxLength={100} required />
      {count > 0 && (
        <Checkbox
          label={t.people(count)}
          hint={t.peopleHint}
          checked={people}
          onChange={setPeople}
        />
      )}
      <p>{t.notCopied}</p>
    </Confirm>
  );
}
