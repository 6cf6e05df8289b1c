import { useState } from "preact/hooks";
import type { Desk, Person, TournamentView } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Select, TextField } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { YearField } from "../categories/Conditions";
import { t as categoryTexts } from "../categories/texts";
import { columnName } from "../categories/words";
import { t } from "./listTexts";
import { wordsOf } from "./search";

interface Props {
  tournament: TournamentView;
  desk: Desk;
  person: Person;
  onSaved?(): void;
}

/** A person's class, and whatever else a category or an award goes by. Saving sorts them again. */
export function PersonDetails({ tournament, desk, person, onSaved }: Props) {
  const [run, busy] = useCommand(tournament.id);
  // Only what was typed is sent, so that another judge's change to the rest stands.
  const [typed, setTyped] = useState<Partial<Pick<Person, "group" | "year" | "details">>>({});
  const { group, year, details } = { ...person, ...typed };
  const changed = Object.keys(typed).length > 0;
  const byYear = desk.asked.includes("year");
  const asked = desk.asked.filter((key) => key !== "group" && key !== "year");
  const keys = [...asked, ...Object.keys(person.details)];
  // The list's own spelling of a header wins over the category's.
  const columns = [...new Map(keys.map((key) => [wordsOf(key).join(""), key])).values()];
  const setDetail = (key: string, value: string) =>
    setTyped({ ...typed, details: { ...details, [key]: value } });

  async function save(event: Event) {
    event.preventDefault();
    if (!(await run({ type: "update_entry", entry: person.id, ...typed }))) return;
    setTyped({});
    onSaved?.();
  }
  return (
    <form class="thirds" aria-label={t.about} onSubmit={save}>
      <TextField
        label={categoryTexts.group}
        maxLength={40}
        value={group ?? ""}
        onChange={(group) => setTyped({ ...typed, group })}
      />
      {(byYear || (person.year !== null && person.group === null)) && (
        <YearField
          label={categoryTexts.year}
          value={year}
          onChange={(year) => setTyped({ ...typed, year })}
        />
      )}
      {columns.map((key) =>
        key === "sex" ? (
          <Select
            key={key}
            label={categoryTexts.sex}
            value={details.sex ?? ""}
            options={[
              ["", t.unknown],
              ["f", t.girl],
              ["m", t.boy],
            ]}
            onChange={(value) => setDetail(key, value)}
          />
        ) : (
          <TextField
            key={key}
            label={columnName(key)}
            value={details[key] ?? ""}
            // A school that is spelt another way would be a team of its own.
            suggestions={[...new Set(desk.people.flatMap((each) => each.details[key] ?? []))]}
            onChange={(value) => setDetail(key, value)}
          />
        ),
      )}
      <Button submit look={changed ? "primary" : undefined} disabled={busy || !changed}>
        {common.save}
      </Button>
    </form>
  );
}
