import { useState } from "preact/hooks";
import { GAMES, gameNamed } from "../games";
import { shareable } from "../net/connection";
import type { Rules } from "../net/protocol";
import { go } from "../router";
import { Button, Choice, NumberField, TextField, Tick } from "../ui/fields";
import { useCommand } from "../ui/toasts";
import { t } from "./texts";

const READY_MINUTES = 5;
const ROOM_NETWORK = /^(localhost$|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

interface CupChoice {
  held: boolean;
  rules: Rules;
}

export function CreateForm() {
  const [run, busy] = useCommand(null);
  const [name, setName] = useState(t.defaultName);
  const [choices, setChoices] = useState(
    GAMES.map((game) => ({ held: true, rules: game.defaults })),
  );
  const [judged, setJudged] = useState(true);
  const [minutes, setMinutes] = useState<number | null>(READY_MINUTES);
  // On a room's own network the home page is how people find it; on the internet it is a shop window.
  const [listed, setListed] = useState(ROOM_NETWORK.test(new URL(shareable("/")).hostname));
  const cups = choices
    .filter(({ held }) => held)
    .map(({ rules }) => ({ rules, judged, ready_seconds: minutes && minutes * 60 }));

  async function submit(event: Event) {
    event.preventDefault();
    const id = await run({ type: "create_tournament", name, cups, listed });
    if (id) go(`/admin/${id}`);
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t.create}</h2>
      <TextField label={t.name} value={name} onChange={setName} maxLength={100} required />
      <div class="tiles">
        {choices.map((choice) => (
          <CupForm
            key={choice.rules.game}
            choice={choice}
            onChange={(changed) => setChoices(choices.map((c) => (c === choice ? changed : c)))}
          />
        ))}
      </div>
      <div class="tiles">
        <Choice
          label={t.pace}
          value={judged}
          options={[
            [true, t.judged, t.judgedHint],
            [false, t.unjudged, t.unjudgedHint],
          ]}
          onChange={setJudged}
        />
        <div>
          <Tick label={t.listed} hint={t.listedHint} checked={listed} onChange={setListed} />
          <Tick
            label={t.readyLimit}
            checked={minutes !== null}
            onChange={(on) => setMinutes(on ? READY_MINUTES : null)}
          />
          {minutes !== null && (
            <NumberField
              label={t.readyMinutes}
              min={1}
              max={1440}
              value={minutes}
              onChange={setMinutes}
            />
          )}
        </div>
      </div>
      <div class="row">
        <Button look="primary" submit disabled={busy || !cups.length}>
          {t.submit}
        </Button>
      </div>
    </form>
  );
}

function CupForm({ choice, onChange }: { choice: CupChoice; onChange(choice: CupChoice): void }) {
  const game = gameNamed(choice.rules.game);
  const form = {
    rules: choice.rules,
    venue: "online" as const,
    onChange: (rules: Rules) => onChange({ ...choice, rules }),
  };
  return (
    <div class={`cup-form ${choice.held ? "held" : ""}`}>
      <div class="row tight spread">
        <Tick
          label={<strong>{game.words.name}</strong>}
          hint={game.summary(choice.rules, "online")}
          checked={choice.held}
          onChange={(held) => onChange({ ...choice, held })}
        />
        <game.Emblem />
      </div>
      {choice.held && game.KeyChoice && <game.KeyChoice {...form} />}
      {choice.held && (
        <details>
          <summary>{t.options}</summary>
          <div class="stack">
            <game.RulesForm {...form} />
          </div>
        </details>
      )}
    </div>
  );
}
