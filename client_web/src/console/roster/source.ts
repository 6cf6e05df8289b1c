/** A list as the organiser gave it, and what they have said about it since. */
import type { RosterChoices, RosterCorrections } from "../../net/wire";

export const ENDINGS = ".csv,.txt,.tsv,.xlsx,.xls,.ods";
export const MOST_BYTES = 5 * 2 ** 20;

export interface Source {
  list: Blob;
  /** Null for pasted text. */
  fileName: string | null;
  /** Empty while the server detects it. */
  encoding: string;
  choices: RosterChoices;
}

export function pasted(text: string): Source | null {
  return text ? { list: new Blob([text]), fileName: null, encoding: "utf-8", choices: {} } : null;
}

/** A copy, because the browser refuses to send a file that has been saved again since. */
export async function picked(file: File): Promise<Source> {
  const bytes = file.size > MOST_BYTES ? file : await file.arrayBuffer().catch(() => file);
  return { list: new Blob([bytes]), fileName: file.name, encoding: "", choices: {} };
}

export type Change = (choices: RosterChoices) => RosterChoices;
export type Choose = (...changes: Change[]) => void;

function without(keys: number[] | undefined, gone: number[]): number[] {
  const dropped = new Set(gone);
  return (keys ?? []).filter((key) => !dropped.has(key));
}

export function read(change: (reading: RosterCorrections) => RosterCorrections): Change {
  return ({ reading = {}, ...rest }) => ({ ...rest, reading: { ...reading, ...change(reading) } });
}

export function leaveOut(keys: number[]): Change {
  return read(({ left_out }) => ({ left_out: [...without(left_out, keys), ...keys] }));
}

export function putBack(key: number): Change {
  return read(({ left_out }) => ({ left_out: without(left_out, [key]) }));
}

export function accept(key: number): Change {
  return read(({ accepted }) => ({ accepted: [...without(accepted, [key]), key] }));
}

export function retype(key: number, typed: Record<string, string>): Change {
  return read(({ cells }) => ({ cells: { ...cells, [key]: typed } }));
}

export function identify(key: number, entry: number | null): Change {
  return (choices) => ({ ...choices, same: { ...choices.same, [key]: entry } });
}

export function place(key: number, cups: number[]): Change {
  return (choices) => ({ ...choices, cups: { ...choices.cups, [key]: cups } });
}
