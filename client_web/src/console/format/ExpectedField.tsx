import { NumberField } from "../../ui/controls/fields";
import { t } from "./texts";

/** About one class. */
export const USUALLY_EXPECTED = 24;

/** The size of the field before anybody has entered. It is used for the plan, and never sent. */
export function ExpectedField(props: { value: number; onChange(people: number): void }) {
  return <NumberField label={t.expected} min={2} max={5000} {...props} />;
}
