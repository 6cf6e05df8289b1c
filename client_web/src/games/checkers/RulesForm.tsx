import type { CheckersRules, Venue } from "../../net/wire";
import { Checkbox, NumberField, RadioGroup } from "../../ui/controls/fields";
import { DEFAULT_CLOCK } from "./defaults";
import { t } from "./texts";

interface Props {
  rules: CheckersRules;
  venue: Venue;
  onChange(rules: CheckersRules): void;
}

export function RulesForm({ rules, venue, onChange }: Props) {
  const online = venue === "online";
  const set = (changes: Partial<CheckersRules>) => onChange({ ...rules, ...changes });
  const { clock } = rules;
  return (
    <>
      <RadioGroup<CheckersRules["moves"]>
        label={t.moves}
        value={rules.moves}
        options={[
          ["russian", t.russian, t.russianHint],
          ["brazilian", t.brazilian, t.brazilianHint],
          ["english", t.english, t.englishHint],
        ]}
        onChange={(moves) => set({ moves, capture: "forced", crowning: "at-once" })}
      />
      <div>
        {rules.moves === "russian" && (
          <>
            {online && (
              <Checkbox
                label={t.huff}
                hint={t.huffHint}
                checked={rules.capture === "huff"}
                onChange={(on) => set({ capture: on ? "huff" : "forced" })}
              />
            )}
            <Checkbox
              label={t.lateCrown}
              checked={rules.crowning === "at-end"}
              onChange={(on) => set({ crowning: on ? "at-end" : "at-once" })}
            />
          </>
        )}
        {online && (
          <Checkbox
            label={t.clock}
            checked={clock !== null}
            onChange={(on) => set({ clock: on ? DEFAULT_CLOCK : null })}
          />
        )}
      </div>
      {online && clock && (
        <div class="row">
          <NumberField
            label={t.minutes}
            min={1}
            max={1440}
            value={clock.seconds / 60}
            onChange={(minutes) => set({ clock: { ...clock, seconds: minutes * 60 } })}
          />
          <NumberField
            label={t.increment}
            min={0}
            max={600}
            value={clock.increment}
            onChange={(increment) => set({ clock: { ...clock, increment } })}
          />
        </div>
      )}
    </>
  );
}
