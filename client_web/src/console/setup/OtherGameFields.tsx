/** The fields of a table game that the organiser names. */
import { useEffect, useRef } from "preact/hooks";
import { GAMES } from "../../games";
import { otherGame } from "../../games/other";
import { texts } from "../../language";
import type { OtherRules, Rules } from "../../net/wire";
import { Checkbox, NumberField, TextField } from "../../ui/controls/fields";
import { defaultSetup } from "./cupSetup";

export const t = texts({
  other: ["Inna gra", "Another game"],
  name: ["Nazwa gry", "Name of the game"],
  nameHint: [
    "Na przykład szachy albo piłkarzyki. Nazwa trafi na dyplomy i nie da się jej potem zmienić.",
    "Such as chess or table football. It goes on the diplomas, and cannot be changed later.",
  ],
  taken: ["Gra o tej nazwie jest już na liście.", "A game of that name is already listed."],
  ties: ["Partia może skończyć się remisem", "A game may end in a draw"],
  minutes: ["Ile minut trwa zwykle partia", "Minutes that a game usually takes"],
});

export const newOtherGame = () => defaultSetup(otherGame(""));

const plain = (name: string) => name.trim().replace(/\s+/g, " ").toLowerCase();

/** Whether no screen could tell this game from one of Plansza's own, or from one of `beside`. */
export function isNameTaken(rules: Rules, beside: Rules[]): boolean {
  const names = [
    ...GAMES.map(({ words }) => words.name),
    ...beside.flatMap((each) => ("name" in each && each !== rules ? each.name : [])),
  ];
  return "name" in rules && !!plain(rules.name) && names.map(plain).includes(plain(rules.name));
}

interface Props {
  rules: OtherRules;
  onChange(rules: OtherRules): void;
}

export function GameName({ rules, onChange, taken }: Props & { taken: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={box}>
      <TextField
        label={t.name}
        hint={t.nameHint}
        value={rules.name}
        maxLength={40}
        required
        onChange={(name) => onChange({ ...rules, name })}
      />
      {taken && (
        <p class="notice" role="status">
          {t.taken}
        </p>
      )}
    </div>
  );
}

export function Ties({ rules, onChange }: Props) {
  return (
    <Checkbox
      label={t.ties}
      checked={rules.ties}
      onChange={(ties) => onChange({ ...rules, ties })}
    />
  );
}

export function Minutes({ rules, onChange }: Props) {
  const set = (minutes: number) => onChange({ ...rules, minutes });
  return <NumberField label={t.minutes} min={1} max={600} value={rules.minutes} onChange={set} />;
}
