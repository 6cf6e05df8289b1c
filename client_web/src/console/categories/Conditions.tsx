import { useState } from "preact/hooks";
import type { Category } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { Checkbox, Select, TextField, toggled } from "../../ui/controls/fields";
import { t } from "./texts";
import { columnName } from "./words";

const GRADES = ["1", "2", "3", "4", "5", "6", "7", "8"];
const MOST_TICKED = 20;
const [FIRST_YEAR, LAST_YEAR] = [1900, 2200];

/** A condition on a column, as it is typed. */
interface Column {
  id: number;
  header: string;
  values: string;
  /** Whether the header is typed, and not one that the list is known to have. */
  typed: boolean;
}

function parts(typed: string, separator: RegExp): string[] {
  return typed.split(separator).flatMap((part) => part.trim() || []);
}

function columnsOf({ details }: Category): Column[] {
  return Object.entries(details)
    .filter(([header]) => header !== "sex")
    .map(([header, values], id) => ({
      id,
      header,
      values: values.join("\n"),
      typed: false,
    }));
}

interface Props {
  category: Category;
  /** The values in each column of the list, if this tab has read it. */
  known?: Record<string, string[]>;
  onChange(category: Category): void;
}

/** The fields of a category's conditions: classes, years of birth, sex and other columns. */
export function Conditions({ category, known = {}, onChange }: Props) {
  const set = (changes: Partial<Category>) => onChange({ ...category, ...changes });
  const grades = category.classes.filter((each) => GRADES.includes(each));
  const [groups, setGroups] = useState(
    category.classes.filter((each) => !GRADES.includes(each)).join(", "),
  );
  const [columns, setColumns] = useState(columnsOf(category));
  const { sex = [] } = category.details;

  function setClasses(grades: string[], groups: string) {
    setGroups(groups);
    set({ classes: [...new Set([...[...grades].sort(), ...parts(groups, /[,;]/)])] });
  }
  function setDetails(sex: string[], columns: Column[]) {
    setColumns(columns);
    const typed = columns.map(
      ({ header, values }) => [header.trim(), parts(values, /\n/)] as const,
    );
    const filled = [["sex", sex] as const, ...typed].filter(
      ([key, values]) => key && values.length,
    );
    set({ details: Object.fromEntries(filled) });
  }
  function addColumn(header: string) {
    const id = (columns.at(-1)?.id ?? 0) + 1;
    setColumns([...columns, { id, header, values: "", typed: !header }]);
  }
  const taken = ["sex", "category", ...columns.map(({ header }) => header)];
  const offered = [...new Set(["school", ...Object.keys(known)])].filter(
    (key) => !taken.includes(key),
  );

  return (
    <div class="conditions stack">
      <small>{t.conditionsHint}</small>
      <fieldset class="inline grades">
        <legend>{t.classes}</legend>
        {GRADES.map((grade) => (
          <Checkbox
            key={grade}
            label={grade}
            checked={grades.includes(grade)}
            onChange={() => setClasses(toggled(grades, grade), groups)}
          />
        ))}
      </fieldset>
      <TextField
        label={t.groups}
        hint={t.groupsHint}
        maxLength={200}
        value={groups}
        onChange={(typed) => setClasses(grades, typed)}
      />
      <div class="thirds">
        <YearField
          label={t.bornFrom}
          value={category.born_from}
          onChange={(born_from) => set({ born_from })}
        />
        <YearField
          label={t.bornTo}
          min={category.born_from ?? undefined}
          value={category.born_to}
          onChange={(born_to) => set({ born_to })}
        />
        <Select
          label={t.sex}
          value={sex.length === 1 ? sex[0] : ""}
          options={[
            ["", t.anySex],
            ["f", t.f],
            ["m", t.m],
          ]}
          onChange={(chosen) => setDetails(chosen ? [chosen] : [], columns)}
        />
      </div>
      {columns.map((column) => (
        <ColumnFields
          key={column.id}
          column={column}
          known={Object.hasOwn(known, column.header) ? known[column.header] : undefined}
          onChange={(changed) =>
            setDetails(
              sex,
              columns.flatMap((each) => (each === column ? (changed ?? []) : each)),
            )
          }
        />
      ))}
      <div class="row">
        {offered.map((header) => (
          <Button key={header} look="small" onClick={() => addColumn(header)}>
            + {columnName(header)}
          </Button>
        ))}
        <Button look="small" onClick={() => addColumn("")}>
          {t.addColumn}
        </Button>
      </div>
    </div>
  );
}

/** `onChange` gets null when the condition is removed. */
function ColumnFields(props: {
  column: Column;
  known?: string[];
  onChange(column: Column | null): void;
}) {
  const { column, known = [], onChange } = props;
  const values = parts(column.values, /\n/);
  return (
    <div class="column-condition stack">
      {column.typed && (
        <TextField
          label={t.header}
          required
          value={column.header}
          onChange={(header) => onChange({ ...column, header })}
        />
      )}
      <label class="field">
        <span>{column.typed ? t.values : t.valuesOf(columnName(column.header))}</span>
        <textarea
          rows={2}
          required
          value={column.values}
          onInput={({ currentTarget }) => onChange({ ...column, values: currentTarget.value })}
        />
      </label>
      {known.length > 0 && known.length <= MOST_TICKED && (
        <fieldset class="inline">
          <legend>{t.inTheList}</legend>
          {known.map((value) => (
            <Checkbox
              key={value}
              label={value}
              checked={values.includes(value)}
              onChange={() => onChange({ ...column, values: toggled(values, value).join("\n") })}
            />
          ))}
        </fieldset>
      )}
      <div>
        <Button look="small" onClick={() => onChange(null)}>
          {t.removeCondition}
        </Button>
      </div>
    </div>
  );
}

interface YearProps {
  label: string;
  value: number | null;
  min?: number;
  onChange(year: number | null): void;
}

/** A year, or nothing. A bad one stays as it was typed, and stops its form from being sent. */
export function YearField({ label, value, min = FIRST_YEAR, onChange }: YearProps) {
  const [typed, setTyped] = useState(`${value ?? ""}`);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={min}
        max={LAST_YEAR}
        value={typed}
        onInput={({ currentTarget: { value: text, valueAsNumber: year } }) => {
          setTyped(text);
          onChange(Number.isInteger(year) && year >= FIRST_YEAR && year <= LAST_YEAR ? year : null);
        }}
      />
    </label>
  );
}
