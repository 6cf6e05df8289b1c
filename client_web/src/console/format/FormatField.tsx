import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { CupSetup, DayPlan, PlannedDay } from "../../net/wire";
import { formatName } from "../../tournament/model/formatName";
import { Button } from "../../ui/controls/Button";
import { Checkbox, Select } from "../../ui/controls/fields";
import { FORMATS, type Format, type FormatChoice, SETTINGS, withFormat } from "./choice";
import { planText, whyNot } from "./planText";
import { answerHints, answers, t } from "./texts";
import { usePlan } from "./usePlan";

/** Offered even to a small field, which may yet grow. */
const ROUNDS_OFFERED = 11;

/** Who would play: each game's setup, in so many cups of so many players. */
export interface Field {
  games: CupSetup[];
  cupsPerGame: number;
  players: number;
  tables: PlannedDay["tables"];
}

interface ChoiceProps<Choice> {
  choice: Choice;
  onChange(choice: Choice): void;
}

interface Props<Choice> extends ChoiceProps<Choice> {
  field: Field;
  /** Says whom the figures are for. */
  children?: ComponentChildren;
}

function dayOf({ games, cupsPerGame, players, tables }: Field, choice: FormatChoice): PlannedDay {
  const { format, rounds } = choice;
  const oneOfEach = games.map(({ rules, venue }) => ({
    setup: { rules, venue, format, rounds },
    players,
  }));
  const cups = Array.from({ length: cupsPerGame }, () => oneOfEach).flat();
  return { cups, tables, people: players * cupsPerGame };
}

/** "Who plays?": the three formats, each with what it would mean for this field. */
export function FormatField<Choice extends FormatChoice>(props: Props<Choice>) {
  const { choice, field, onChange, children } = props;
  const name = useId();
  // `FORMATS` is constant, so the hooks keep their order.
  const days = FORMATS.map((format) => usePlan(dayOf(field, withFormat(choice, format))));
  const plan = days[FORMATS.indexOf(choice.format)]?.cups[0];
  const advice = plan?.advice;
  const mostRounds = Math.max(ROUNDS_OFFERED, plan?.most_rounds ?? 0, choice.rounds ?? 0);
  return (
    <fieldset class="who-plays">
      <legend>{t.whoPlays}</legend>
      <div class="answers">
        {FORMATS.map((format, n) => (
          <label key={format} class="option">
            <input
              type="radio"
              name={name}
              checked={format === choice.format}
              onChange={() => onChange(withFormat(choice, format))}
            />
            <Answer format={format} day={days[n]} games={field.games.length} />
          </label>
        ))}
      </div>
      <div class="row settings">
        {children}
        {SETTINGS[choice.format].includes("rounds") && (
          <Select<number | null>
            label={t.rounds}
            value={choice.rounds}
            options={[
              [null, t.suggested + (plan?.suggested_rounds ? `: ${plan.suggested_rounds}` : "")],
              ...Array.from({ length: mostRounds }, (_, n) => [n + 1, `${n + 1}`] as const),
            ]}
            onChange={(rounds) => onChange({ ...choice, rounds })}
          />
        )}
        <PointsField choice={choice} onChange={onChange} />
      </div>
      <div role="status">
        {advice && (
          <div class="notice row spread">
            <p>{whyNot(plan)}</p>
            <Button onClick={() => onChange(withFormat(choice, advice.format, advice.rounds))}>
              {t.take(formatName(advice))}
            </Button>
          </div>
        )}
      </div>
    </fieldset>
  );
}

function Answer({ format, day, games }: { format: Format; day?: DayPlan | null; games: number }) {
  const advice = day?.cups[0]?.advice;
  const tooMany = advice?.why === "too_many_players" && t.atMost(advice.most ?? 0);
  return (
    <span>
      <strong>{answers[format]}</strong>
      <small>{answerHints[format]}</small>
      <small class="plan">
        {tooMany || (day && planText(day.cups.slice(0, games), day.minutes))}
      </small>
    </span>
  );
}

/** How points are shown, which may change even after the draw. */
export function PointsField<Choice extends FormatChoice>(props: ChoiceProps<Choice>) {
  const { choice, onChange } = props;
  if (!SETTINGS[choice.format].includes("points_for_win")) return null;
  return (
    <Checkbox
      label={t.twoPoints}
      hint={t.twoPointsHint}
      checked={choice.points_for_win === 2}
      onChange={(two) => onChange({ ...choice, points_for_win: two ? 2 : 1 })}
    />
  );
}
