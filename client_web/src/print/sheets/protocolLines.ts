import type { Note } from "../../net/wire";
import { undoneLines } from "../../tournament/model/lines";

/** The kinds of line that are left out, as the table of matches says the same. */
const ROUTINE: Note["kind"][] = ["round_started", "result"];

export interface ProtocolLine {
  line: number;
  note: Note;
  undone: boolean;
}

/** The lines of the record that a cup's protocol prints. One that voided a match always is. */
export function protocolLines(record: Note[], cup: number): ProtocolLine[] {
  const undone = undoneLines(record);
  function isRoutine({ kind, undoes, voided }: Note): boolean {
    const takenBack = kind === "undo" ? record[undoes ?? -1] : undefined;
    return !voided.length && (takenBack ? isRoutine(takenBack) : ROUTINE.includes(kind));
  }
  return record.flatMap((note, line) =>
    (note.cup === null || note.cup === cup) && !isRoutine(note)
      ? { line, note, undone: undone.has(line) }
      : [],
  );
}
