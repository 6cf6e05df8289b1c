import type { ChinczykRules, Venue } from "../../net/wire";
import { Checkbox, NumberField, RadioGroup } from "../../ui/controls/fields";
import { DEFAULT_TURN_SECONDS } from "./defaults";
import { t } from "./texts";

interface Props {
  rules: ChinczykRules;
  venue: Venue;
  onChange(rules: ChinczykRules): void;
}

export function SixChoice({ rules, onChange }: Props) {
  if (rules.classic) return null;
  return (
    <RadioGroup<ChinczykRules["six"]>
      label={t.six}
      value={rules.six}
      options={[
        ["same-pawn", t["same-pawn"], t.samePawnHint],
        ["any-pawn", t["any-pawn"], t.anyPawnHint],
      ]}
      onChange={(six) => onChange({ ...rules, six })}
    />
  );
}

export function RulesForm({ rules, venue, onChange }: Props) {
  const { classic } = rules;
  const online = venue === "online";
  return (
    <>
      {classic && (
        <Checkbox
          label={t.short}
          checked={classic.pawns === 2}
          onChange={(short) =>
            onChange({ ...rules, classic: { ...classic, pawns: short ? 2 : 4 } })
          }
        />
      )}
      {online && (
        <Checkbox
          label={t.timer}
          checked={rules.turn_seconds !== null}
          onChange={(on) => onChange({ ...rules, turn_seconds: on ? DEFAULT_TURN_SECONDS : null })}
        />
      )}
      {online && rules.turn_seconds !== null && (
        <NumberField
          label={t.seconds}
          min={5}
          max={3600}
          value={rules.turn_seconds}
          onChange={(turn_seconds) => onChange({ ...rules, turn_seconds })}
        />
      )}
    </>
  );
}
