/**
 * The list that was last imported, in this tab's memory only. The server stores only what the
 * categories need, so a category that is added later gets its values from here.
 */
import { signal } from "@preact/signals";
import type { RosterReview } from "../../net/wire";
import type { Source } from "./source";

interface LastList {
  source: Source;
  /** Each detail's values, by "school", "sex" ("f" or "m"), "category", or a column's header. */
  details: Record<string, string[]>;
}

const lists = signal<Record<string, LastList>>({});

/** A component that calls this is drawn again when a list is imported. */
export function lastList(tournament: string): LastList | undefined {
  return lists.value[tournament];
}

function distinct(values: string[]): string[] {
  return [...new Set(values)].sort(new Intl.Collator("pl", { numeric: true }).compare);
}

export function remember(tournament: string, source: Source, review: RosterReview): void {
  const people = review.rows.flatMap(({ person }) => person ?? []);
  const values = new Map<string, string[]>();
  for (const [key, value] of people.flatMap(({ details }) => Object.entries(details))) {
    if (!values.get(key)?.push(value)) values.set(key, [value]);
  }
  const list = {
    // The other choices are stored by now, and "somebody new" would add them a second time.
    source: { ...source, choices: { reading: source.choices.reading } },
    details: Object.fromEntries([...values].map(([key, all]) => [key, distinct(all)])),
  };
  lists.value = { ...lists.value, [tournament]: list };
}
