import { byName } from "../../language";
import type { Person } from "../../net/wire";

/** Sorts people class by class, as cards and diplomas are handed out. */
export function byGroup(a: Person, b: Person): number {
  return byName({ name: a.group ?? "" }, { name: b.group ?? "" }) || byName(a, b);
}
