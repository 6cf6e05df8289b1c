import { byName } from "../../language";
import type { Person } from "../../net/protocol";

/** Class by class, as they are handed out. */
export function byGroup(a: Person, b: Person): number {
  return byName({ name: a.group ?? "" }, { name: b.group ?? "" }) || byName(a, b);
}
