import type { Reason } from "../net/wire";
import { reasons } from "../tournament/record/texts";
import { Select, TextField } from "../ui/controls/fields";
import { t } from "./texts";

export function ReasonField(props: { value: Reason; onChange(reason: Reason): void }) {
  return (
    <Select label={t.reason} options={Object.entries(reasons) as [Reason, string][]} {...props} />
  );
}

export function PhraseField(props: { value: string; onChange(phrase: string): void }) {
  return <TextField label={t.phrase} hint={t.phraseHint} maxLength={100} {...props} />;
}
