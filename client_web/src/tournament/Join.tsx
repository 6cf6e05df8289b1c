import { useState } from "preact/hooks";
import { ownName } from "../net/identity";
import type { Entry, Tournament } from "../net/protocol";
import { Button, NameField, Tick, toggled } from "../ui/fields";
import { useCommand } from "../ui/toasts";
import { t } from "./texts";
import { cupName } from "./wording";

interface Props {
  tournament: Tournament;
  entry?: Entry;
  onEntered?(): void;
}

export function Join({ tournament, entry, onEntered }: Props) {
  const [run, busy] = useCommand(tournament.id);
  const open = tournament.cups.filter(({ status }) => status === "entries");
  // Categories of one game exclude each other, so only its first is ticked.
  const firsts = open.filter((cup) => cup === open.find((c) => c.rules.game === cup.rules.game));
  const [wanted, setWanted] = useState(
    entry?.cups.length ? entry.cups : firsts.map(({ id }) => id),
  );
  const cups = open.map(({ id }) => id).filter((id) => open.length === 1 || wanted.includes(id));

  async function submit(event: Event) {
    event.preventDefault();
    if (await run({ type: "enter", name: ownName.value, cups })) onEntered?.();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <NameField />
      {open.length === 1 && <p class="muted">{open.map(cupName)}</p>}
      {open.length > 1 && (
        <fieldset class="inline">
          <legend>{t.games}</legend>
          {open.map((cup) => (
            <Tick
              key={cup.id}
              label={cupName(cup)}
              checked={cups.includes(cup.id)}
              onChange={() => setWanted(toggled(wanted, cup.id))}
            />
          ))}
        </fieldset>
      )}
      <Button look="primary" submit disabled={busy || !cups.length}>
        {entry?.cups.length ? t.save : t.enter}
      </Button>
    </form>
  );
}
