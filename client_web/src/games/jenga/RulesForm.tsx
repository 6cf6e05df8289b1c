import type { JengaRules, Venue } from "../../net/wire";
import { Checkbox, NumberField } from "../../ui/controls/fields";
import { DEFAULTS } from "./defaults";
import { t } from "./texts";

interface Props {
  rules: JengaRules;
  venue: Venue;
  onChange(rules: JengaRules): void;
}

export function RulesForm({ rules, venue, onChange }: Props) {
  const field = (name: keyof Omit<JengaRules, "game">, label: string, max: number) => {
    const value = rules[name];
    const set = (seconds: number) => onChange({ ...rules, [name]: seconds });
    return (
      value !== null && <NumberField label={label} min={1} max={max} value={value} onChange={set} />
    );
  };
  const tick = (name: "choose_seconds" | "finish_seconds", label: string) => (
    <Checkbox
      label={label}
      checked={rules[name] !== null}
      onChange={(on) => onChange({ ...rules, [name]: on ? DEFAULTS[name] : null })}
    />
  );
  const timed = rules.choose_seconds !== null;
  return (
    <>
      {tick("choose_seconds", t.timer)}
      {timed && (
        <div class="row">
          {field("choose_seconds", t.choose, 3600)}
          {field("warning_seconds", t.warning, 600)}
        </div>
      )}
      {timed && venue === "online" && (
        <>
          {tick("finish_seconds", t.finishTimer)}
          {field("finish_seconds", t.finish, 3600)}
        </>
      )}
    </>
  );
}
