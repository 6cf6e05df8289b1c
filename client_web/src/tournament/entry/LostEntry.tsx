/** Tells a phone that its entry has gone to another, or it would just become an observer's. */
import { useEffect } from "preact/hooks";
import type { Note, TournamentView } from "../../net/wire";
import { storedSignal } from "../../storage";
import { standingLines } from "../model/lines";
import { entryName } from "../model/names";
import { CardForm, EntryForm } from "./EntryForm";
import { t } from "./texts";

const MOST_KEPT = 8;

/** The entries that this device has held, each with the record's length at the time. */
const held = storedSignal<{ tournament: string; entry: number; since: number }[]>("held", []);

/** The line of the record that took this device's entry away, if one did. */
export function useLostEntry({ id, record }: TournamentView, entry: number | null) {
  useEffect(() => {
    if (entry === null) return;
    const others = held.peek().filter(({ tournament }) => tournament !== id);
    held.value = [{ tournament: id, entry, since: record.length }, ...others].slice(0, MOST_KEPT);
  }, [id, entry]);
  const was = held.value.find(({ tournament }) => tournament === id);
  if (entry !== null || !was) return undefined;
  return standingLines(record, was.since)
    .map(([, note]) => note)
    .find(
      ({ kind, entries }) =>
        (kind === "new_device" || kind === "new_card") && entries.includes(was.entry),
    );
}

/** The entry form is folded away, as it would enter the same person a second time. */
export function LostEntry({ tournament, line }: { tournament: TournamentView; line: Note }) {
  const name = entryName(tournament, line.entries[0] ?? null);
  const moved = line.kind === "new_device";
  useEffect(() => scrollTo(0, 0), []);
  return (
    <section class="card stack">
      <p class="notice" role="alert">
        <strong>{moved ? t.cardMoved(name) : t.cardReplaced(name)}</strong>{" "}
        {moved ? t.cardMovedHint : t.cardReplacedHint}
      </p>
      <CardForm tournament={tournament} />
      {tournament.takes_entries && (
        <details>
          <summary>{t.somebodyElse}</summary>
          <EntryForm tournament={tournament} />
        </details>
      )}
    </section>
  );
}
