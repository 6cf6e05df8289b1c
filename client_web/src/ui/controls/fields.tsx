import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { ownName } from "../../net/identity";
import { common } from "../texts";

/** What a phone's keyboard should do. */
const KINDS = {
  text: { autocomplete: "off" },
  ownName: { autocomplete: "name", autocapitalize: "words", spellcheck: false },
  code: { autocomplete: "off", autocapitalize: "characters", spellcheck: false },
} as const;

export type TextKind = keyof typeof KINDS;

interface TextProps {
  label: string;
  value: string;
  onChange(value: string): void;
  maxLength?: number;
  required?: boolean;
  hint?: string;
  kind?: TextKind;
  suggestions?: string[];
}

export function TextField(props: TextProps) {
  const { label, value, onChange, maxLength = 60, required, hint, kind = "text" } = props;
  const list = useId();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={value}
        maxLength={maxLength}
        required={required}
        list={props.suggestions && list}
        {...KINDS[kind]}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {props.suggestions && (
        <datalist id={list}>
          {props.suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
      {hint && <small>{hint}</small>}
    </label>
  );
}

export function NameField() {
  const set = (name: string) => {
    ownName.value = name;
  };
  return (
    <TextField
      label={common.yourName}
      value={ownName.value}
      onChange={set}
      kind="ownName"
      required
    />
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function NumberField({ label, value, onChange, ...limits }: NumberProps) {
  // What is typed stays until it is a good value: a silent return to the last one would mislead.
  const [typed, setTyped] = useState<{ text: string; bad: boolean } | null>(null);
  return (
    <label class="field number">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        required
        {...limits}
        value={typed?.text ?? value}
        aria-invalid={typed?.bad}
        onInput={({ currentTarget: { value: text, validity } }) =>
          setTyped({ text, bad: Boolean(typed?.bad) && !validity.valid })
        }
        onChange={({ currentTarget: { value: text, validity, valueAsNumber } }) => {
          setTyped(validity.valid ? null : { text, bad: true });
          if (validity.valid) onChange(valueAsNumber);
        }}
      />
      {typed?.bad && (
        <small class="notice" role="alert">
          {common.wholeNumber(limits.min, limits.max)}
        </small>
      )}
    </label>
  );
}

interface CheckboxProps {
  label: ComponentChildren;
  hint?: string;
  checked: boolean;
  /** If this returns a promise, the box shows the new state until the promise settles. */
  onChange(checked: boolean): unknown;
}

export function Checkbox({ label, hint, checked, onChange }: CheckboxProps) {
  const [wanted, want] = useState<boolean | null>(null);
  async function change(next: boolean) {
    want(next);
    await onChange(next);
    want(null);
  }
  return (
    <label class="option">
      <input
        type="checkbox"
        checked={wanted ?? checked}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string, hint?: string])[];
  onChange(value: T): void;
}

export function RadioGroup<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      {options.map(([each, text, hint]) => (
        <label class="option" key={each}>
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          <span>
            {text}
            {hint && <small>{hint}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        onChange={({ currentTarget }) => {
          const picked = options[currentTarget.selectedIndex];
          if (picked) onChange(picked[0]);
        }}
      >
        {options.map(([each, text]) => (
          <option key={each} selected={each === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Adds the item to a selection, or takes it out. */
export function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
