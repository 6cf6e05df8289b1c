import { byName } from "../../language";
import type { Person } from "../../net/wire";
import { folded } from "../../ui/folded";

/** The words to search by, without apostrophes and punctuation. */
export function wordsOf(text: string): string[] {
  return (
    folded(text)
      .replace(/[\p{Cf}'`ʼ‘’]/gu, "")
      .match(/[^\s\p{P}]+/gu) ?? []
  );
}

export interface Indexed {
  person: Person;
  /** The words of the name in alphabetical order, which makes it equal for namesakes. */
  name: string;
  /** Its words, and its spellings as one word. */
  group: string[];
}

/** By name. It is made once for each desk, so that typing stays quick in a list of thousands. */
export function indexed(people: Person[]): Indexed[] {
  return [...people].sort(byName).map((person) => {
    const group = wordsOf(person.group ?? "");
    return {
      person,
      name: wordsOf(person.plain_name).sort().join(" "),
      group: [...group, group.join(""), person.plain_group ?? ""],
    };
  });
}

/** Every typed word must be in the name or begin the class. "4 a" is taken for "4a". */
export function matching(rows: Indexed[], typed: string): Indexed[] {
  const words = wordsOf(typed.replace(/(\d)[\s.-]+(?=\p{L}(?!\p{L}))/gu, "$1"));
  return rows.filter(({ name, group }) =>
    words.every((word) => name.includes(word) || group.some((part) => part.startsWith(word))),
  );
}
