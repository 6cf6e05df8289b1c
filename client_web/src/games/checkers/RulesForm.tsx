import { texts } from "../../language";
import type { CheckersRules, Venue } from "../../net/wire";
import { Checkbox, NumberField, RadioGroup } from "../../ui/controls/fields";
import { DEFAULT_CLOCK } from "./defaults";
import { t } from "./texts";

const form = texts({
  russianHint: [
    "Dowolny wybór bicia (warcaby rosyjskie).",
    "Any capture you like (Russian draughts).",
  ],
  brazilianHint: ["Trzeba zbić jak najwięcej pionków.", "You must take the most pieces."],
  englishHint: [
    "Pionki biją tylko do przodu, damka idzie o jedno pole.",
    "Men capture forwards only, and kings step one square.",
  ],
  huffHint: [
    "Kara z regulaminu. Plansza niczego wtedy nie podpowiada.",
    "The regulation's penalty. The board then gives no hints.",
  ],
  clock: ["Gra z zegarem", "Play with a clock"],
  minutes: ["Minut na partię", "Minutes a game"],
  increment: ["Sekund za ruch", "Seconds a move"],
  internationalHint: [
    "Plansza 10×10, po 20 pionków. Trzeba zbić jak najwięcej.",
    "A 10×10 board, with 20 men each. You must take the most pieces.",
  ],
});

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
          ["russian", t.russian, form.russianHint],
          ["brazilian", t.brazilian, form.brazilianHint],
          ["english", t.english, form.englishHint],
          ["international", t.international, form.internationalHint],
        ]}
        onChange={(moves) => set({ moves, capture: "forced", crowning: "at-once" })}
      />
      <div>
        {rules.moves === "russian" && (
          <>
            {online && (
              <Checkbox
                label={t.huff}
                hint={form.huffHint}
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
            label={form.clock}
            checked={clock !== null}
            onChange={(on) => set({ clock: on ? DEFAULT_CLOCK : null })}
          />
        )}
      </div>
      {online && clock && (
        <div class="row">
          <NumberField
            label={form.minutes}
            min={1}
            max={1440}
            value={clock.seconds / 60}
            onChange={(minutes) => set({ clock: { ...clock, seconds: minutes * 60 } })}
          />
          <NumberField
            label={form.increment}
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
