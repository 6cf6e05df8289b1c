/** Questions about the lines of the public record. */
import type { Note } from "../../net/wire";

/** The rulings that a room undoes itself, with no line's number to name. */
export const ROOM_RULINGS: Note["kind"][] = ["add_time", "take_back"];

/** Whether a line undoes one of `ROOM_RULINGS`. Unlike an undone result, it names a player. */
export function undoesInRoom({ kind, undoes, entries }: Note): boolean {
  return kind === "undo" && undoes === null && entries.length > 0;
}

/** The lines that have been taken back. An undoing that was itself undone takes nothing back. */
export function undoneLines(record: Note[]): Set<number> {
  const undone = new Set<number>();
  for (let line = record.length - 1; line >= 0; line--) {
    const undoes = record[line]?.undoes ?? null;
    if (undoes !== null && !undone.has(line)) undone.add(undoes);
    const note = record[line];
    if (note && undoesInRoom(note)) undone.add(lastRoomRuling(record.slice(0, line), note, undone));
  }
  return undone;
}

/** The lines from `first` on that still stand, each with its number. */
export function linesInForce(record: Note[], first = 0): [line: number, note: Note][] {
  const undone = undoneLines(record);
  return [...record.entries()].filter(([line]) => line >= first && !undone.has(line));
}

function lastRoomRuling(earlier: Note[], { cup, match }: Note, undone: Set<number>): number {
  const fits = (note: Note, line: number) =>
    ROOM_RULINGS.includes(note.kind) &&
    note.cup === cup &&
    note.match === match &&
    !undone.has(line);
  return earlier.map(fits).lastIndexOf(true);
}

/** The line that a chain of undoings began with, and whether this one takes it back. */
export function originOf(record: Note[], note: Note): { origin: Note; takenBack: boolean } {
  let [origin, takenBack] = [note, false];
  while (origin.kind === "undo") {
    const earlier = record[origin.undoes ?? -1];
    if (!earlier) break;
    [origin, takenBack] = [earlier, !takenBack];
  }
  return { origin, takenBack };
}
