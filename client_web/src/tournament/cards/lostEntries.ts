/** Notices that an entry has left this phone, which would otherwise just become an observer's. */
import { useEffect } from "preact/hooks";
import { storedSignal } from "../../storage";
import { heldPeople, type Viewer } from "./held";

const MOST_KEPT = 24;

export interface Remembered {
  tournament: string;
  entry: number;
  /** The record's length when the phone was last seen to hold it. */
  since: number;
  /** A removed entry has none in the view. */
  name?: string;
}

const remembered = storedSignal<Remembered[]>("held", []);

export function stopRemembering(id: string, entries: number[]): void {
  remembered.value = remembered
    .peek()
    .filter(({ tournament, entry }) => tournament !== id || !entries.includes(entry));
}

/** The entries that this phone has held, and did not give up itself. */
export function useLostEntries({ tournament: { id, record }, you }: Viewer): Remembered[] {
  const held = heldPeople(you).map(({ entry, own }) => ({ entry, name: own.name }));
  const entries = held.map(({ entry }) => entry);
  useEffect(() => {
    const before = remembered.peek().flatMap((each) => (each.tournament === id ? each.entry : []));
    // Whoever has just come to this phone is not told of the people who left it earlier.
    const newcomer = entries.some((entry) => !before.includes(entry));
    stopRemembering(id, newcomer ? before : entries);
    const now = held.map((each) => ({ ...each, tournament: id, since: record.length }));
    remembered.value = [...now, ...remembered.peek()].slice(0, MOST_KEPT);
  }, [id, JSON.stringify(held)]);
  return remembered.value.filter(
    ({ tournament, entry }) => tournament === id && !entries.includes(entry),
  );
}
