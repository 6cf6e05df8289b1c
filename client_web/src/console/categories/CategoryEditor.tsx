import type { CategoriesPreview, CategoryCount } from "../../net/wire";
import { Checkbox, TextField } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { lastList } from "../roster/lastList";
import { Conditions } from "./Conditions";
import { t } from "./texts";
import { conditionsText, lackingText, type NamedCategory, NO_CONDITIONS } from "./words";

interface Props {
  /** Its last list suggests columns and their values. */
  tournament?: string;
  value: NamedCategory;
  /** Its part of `useCategoriesPreview`'s answer. */
  count?: CategoryCount;
  /** There is no other category beside it. */
  alone?: boolean;
  onChange(value: NamedCategory): void;
}

/** One category's name and conditions, and whom it takes. It knows nothing of cups. */
export function CategoryEditor({ tournament, value, count, alone, onChange }: Props) {
  const { name, category } = value;
  return (
    <div class="category stack">
      <TextField
        label={t.name}
        hint={category ? undefined : t.nameHint}
        value={name}
        onChange={(name) => onChange({ name, category })}
      />
      <p class="takes" role="status">
        {count && `${t.takes(whoText(count, alone))} ${t.fitNow(common.people(count.people))}`}
      </p>
      <Checkbox
        label={t.ownConditions}
        checked={category !== null}
        onChange={(on) => onChange({ name, category: on ? (count?.takes ?? NO_CONDITIONS) : null })}
      />
      {category && (
        <Conditions
          category={category}
          known={lastList(tournament ?? "")?.details}
          onChange={(category) => onChange({ name, category })}
        />
      )}
    </div>
  );
}

function whoText({ takes }: CategoryCount, alone?: boolean): string {
  if (!takes) return t.onlyNamed;
  return conditionsText(takes) || (alone ? t.everybody : t.theRest);
}

/** What is wrong with the previewed categories, taken together. */
export function PreviewWarning({ preview }: { preview: CategoriesPreview | null }) {
  if (!preview || !(preview.lacking.length || preview.misfits)) return null;
  const { lacking, misfits } = preview;
  return (
    <p class="notice" role="status">
      {lacking.length ? `${lackingText(lacking)} ${t.readAfterSaving}` : t.misfits(misfits)}
    </p>
  );
}
