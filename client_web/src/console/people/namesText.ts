import type { Person } from "../../net/wire";
import { withClass } from "../roster/rows";
import { t } from "./listTexts";

const NAMES_SHOWN = 8;

/** The first few names with their classes, and how many more there are. */
export function namesText(people: Person[]): string {
  const names = people.slice(0, NAMES_SHOWN).map(withClass);
  const more = people.length - names.length;
  return names.join(", ") + (more ? t.andOthers(more) : "");
}
