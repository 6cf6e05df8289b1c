/** A line of the public record, in words. */
import { language } from "../../language";
import type { Note, TournamentView } from "../../net/wire";
import { roundName } from "../knockout/roundName";
import { cupName, entryName } from "../model/names";
import { terms } from "../model/terms";
import { noteKinds, reasons, roles, t } from "./texts";

export function noteText(tournament: TournamentView, note: Note): string {
  const cup = tournament.cups[note.cup ?? -1];
  const decidedByLot = note.kind === "match_lot" || note.kind === "final_lot";
  const entries = decidedByLot ? (note.lot?.order ?? []) : note.entries;
  const where = [
    cup && cupName(cup),
    cup && note.round !== null && roundName(cup, note.round),
    note.match !== null && terms.match(note.match + 1),
  ];
  const venue = note.text === "online" ? terms.venueOnline : terms.venueTable;
  const what = [
    ...entries.map((entry) => entryName(tournament, entry)),
    note.seconds !== null && `${note.seconds} s`,
    note.kind === "venue" ? venue.toLowerCase() : note.text,
    note.voided.length > 0 && t.voided(note.voided.map((match) => match + 1).join(", ")),
  ];
  const [context, details] = [where.filter(Boolean).join(" · "), what.filter(Boolean).join(", ")];
  const kind = noteKinds[note.kind];
  // Polish goes on in lower case after a colon.
  const told = context && language.value === "pl" ? kind.toLowerCase() : kind;
  return `${context && `${context}: `}${told}${details && ` – ${details}`}`;
}

/** Who made a ruling, why, and with what phrase from the hall. */
export function bylineOf({ signature: { role, name, reason }, lot }: Note): string {
  const facts = [
    name ? `${name} (${roles[role]})` : roles[role],
    reason && reasons[reason],
    lot?.phrase && t.phrase(lot.phrase),
  ];
  return facts.filter(Boolean).join(" · ");
}
