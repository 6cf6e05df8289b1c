import { useState } from "preact/hooks";
import { ownName } from "../../net/identity";
import { send } from "../../net/requests";
import type { Own, TournamentView } from "../../net/wire";
import { useForm } from "../../ui/commands/useForm";
import { Button } from "../../ui/controls/Button";
import { Checkbox, TextField, toggled } from "../../ui/controls/fields";
import { LineForm } from "../../ui/controls/LineForm";
import { common } from "../../ui/texts";
import { cupName } from "../model/names";
import { t } from "./texts";

interface Props {
  tournament: TournamentView;
  own?: Own | null;
  onEntered?(): void;
}

/** Enters a person in the tournament or, given `own`, changes their entry. */
export function EntryForm({ tournament, own, onEntered }: Props) {
  const { attempt, busy, state } = useForm({ forbidden: t.nameIsFixed });
  const [name, setName] = useState(own?.name ?? ownName.peek());
  const open = tournament.cups.filter(({ status }) => status === "entries");
  // Categories of one game exclude each other, so only its first is ticked.
  const firsts = open.filter((cup) => cup === open.find((c) => c.rules.game === cup.rules.game));
  const [wanted, setWanted] = useState(own?.cups.length ? own.cups : firsts.map(({ id }) => id));
  const cups = open.map(({ id }) => id).filter((id) => open.length === 1 || wanted.includes(id));

  async function submit(event: Event) {
    event.preventDefault();
    if (!(await attempt(send(tournament.id, { type: "enter", name, cups })))) return;
    ownName.value = name;
    onEntered?.();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <TextField label={common.yourName} value={name} onChange={setName} kind="ownName" required />
      {open.length === 1 ? (
        <p class="muted">{open.map(cupName)}</p>
      ) : (
        <fieldset class="inline">
          <legend>{t.games}</legend>
          {open.map((cup) => (
            <Checkbox
              key={cup.id}
              label={cupName(cup)}
              checked={cups.includes(cup.id)}
              onChange={() => setWanted(toggled(wanted, cup.id))}
            />
          ))}
        </fieldset>
      )}
      {!cups.length && (
        <p class="notice" role="alert">
          {t.tickOne}
        </p>
      )}
      <Button look="primary" submit disabled={busy || !cups.length}>
        {own ? t.save : t.enter}
      </Button>
      {state}
    </form>
  );
}

export function CardForm({ tournament, onEntered }: Props) {
  const { attempt, state } = useForm();
  async function claim(code: string) {
    const claimed = await attempt(send(tournament.id, { type: "claim_card", code }));
    if (claimed) onEntered?.();
    return claimed;
  }
  return (
    <details>
      <summary>{t.haveCard}</summary>
      <div class="stack">
        <LineForm label={t.cardCode} action={t.claim} maxLength={20} kind="code" onSubmit={claim} />
        {state}
      </div>
    </details>
  );
}

/** For somebody who has no entry on this device: entering, or claiming a card. */
export function EntryOptions(props: Props) {
  return (
    <>
      {props.tournament.takes_entries ? <EntryForm {...props} /> : <p class="muted">{t.tooLate}</p>}
      <CardForm {...props} />
    </>
  );
}
