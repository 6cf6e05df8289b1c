import { useId } from "preact/hooks";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { t } from "./texts";

export function AgeQuestion({ tournament, game }: { tournament: string; game: string }) {
  const [run, busy] = useCommand(tournament);
  const hint = useId();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector("input");
    // Not `required`, which a screen reader would say straight after "optional".
    if (field?.value) void run({ type: "give_age", age: field.valueAsNumber });
    else field?.focus();
  }
  return (
    <form class="field" onSubmit={submit}>
      <div class="line-form">
        <label class="field">
          <span>{t.age}</span>
          <input
            name="age"
            type="number"
            inputMode="numeric"
            min={1}
            max={120}
            aria-describedby={hint}
          />
        </label>
        <Button submit disabled={busy}>
          {t.giveAge}
        </Button>
      </div>
      <small id={hint}>{t.ageHint(game)}</small>
    </form>
  );
}
