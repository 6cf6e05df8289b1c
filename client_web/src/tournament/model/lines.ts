/** Questions about the lines of the public record. */
import type { Note } from "../../net/wire";

/** The lines that have been taken back. An undoing that was itself undone takes nothing back. */
export function undoneLines(record: Note[]): Set<number> {
  const undone = new Set<number>();
  for (let line = record.length - 1; line >= 0; line--) {
    const undoes = record[line]?.undoes ?? null;
    if (undoes !== null && !undone.has(line)) undone.add(undoes);
  }
  return undone;
}

/** The lines from `first` on that still stand, each with its number. */
export function standingLines(record: Note[], first = 0): [line: number, note: Note][] {
  const undone = undoneLines(record);
  return [...record.entries()].filter(([line]) => line >= first && !undone.has(line));
}
