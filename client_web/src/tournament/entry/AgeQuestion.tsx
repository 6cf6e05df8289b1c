import { useId } from "preact/hooks";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { common } from "../../ui/texts";
import { t } from "./texts";

interface Props {
  tournament: string;
  game: string;
  /** An age to correct, or to take back by emptying the field. */
  given?: number;
  onSaved?(): void;
}

export function AgeQuestion({ tournament, game, given, onSaved }: Props) {
  const [run, busy] = useCommand(tournament);
  const hint = useId();
  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector("input");
    // Not `required`, which a screen reader would say straight after "optional".
    const age = field?.value ? field.valueAsNumber : null;
    if (age === null && given === undefined) field?.focus();
    else if (await run({ type: "give_age", age })) onSaved?.();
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
            defaultValue={given}
            min={1}
            max={120}
            aria-describedby={hint}
          />
        </label>
        <Button submit disabled={busy}>
          {common.save}
        </Button>
      </div>
      <small id={hint}>{t.ageHint(game)}</small>
    </form>
  );
}
