import { byName } from "../../language";
import { ask } from "../../net/requests";
import type { Person } from "../../net/wire";
import { useAnswer } from "../../ui/hooks/useAnswer";

const TYPING_MS = 150;
const MOST_SIMILAR = 6;

const collator = new Intl.Collator("en", { sensitivity: "base" });

function hasWordStarting(name: string, start: string): boolean {
  return name.split(/[\s-]/).some((word) => !collator.compare(word.slice(0, start.length), start));
}

/**
 * Who a typed name may mean: `same` has that name however it is spelt, as the server decides, and
 * `similar` are the `candidates` whose names start so. `settled` says that it has answered.
 */
export function useNameSearch(
  tournament: string,
  name: string,
  people: Person[],
  candidates: Person[],
) {
  async function search() {
    // A name that is refused here is refused again, in words, when it is entered.
    const found = await ask(tournament, { type: "find_person", name }).catch(() => null);
    return { name, entries: found?.entries ?? [] };
  }
  const answer = useAnswer(name ? search : null, [tournament, name, people], TYPING_MS);
  const same = name ? people.filter(({ id }) => answer?.entries.includes(id)) : [];
  const words = name.split(/[\s-]+/);
  const fitting = candidates
    .filter((each) => !same.includes(each) && words.every((w) => hasWordStarting(each.name, w)))
    .sort(byName);
  // Before anything is typed, a list's first few would look like the whole of it.
  const similar = name || fitting.length <= MOST_SIMILAR ? fitting.slice(0, MOST_SIMILAR) : [];
  return { same, similar, settled: name === "" || answer?.name === name };
}
