/** A line of the public record, in words. */
import { language } from "../../language";
import type { Note, TournamentView } from "../../net/wire";
import { formatName, roundCount } from "../model/formatName";
import { originOf, undoesInRoom } from "../model/lines";
import { cupName, entryNames } from "../model/names";
import { roundName } from "../model/roundName";
import { terms } from "../model/terms";
import { noteKinds, reasons, roles, t } from "./texts";

/** The kinds of line that name a winner, each with what it means to name nobody. */
const RESULTS: Partial<Record<Note["kind"], "tie" | "noWinner">> = {
  result: "tie",
  time_out: "tie",
  dispute: "tie",
  walkover: "noWinner",
};

/** The kinds of line whose words assume a winner, each with its words for a tie. */
const TIES: Partial<Record<Note["kind"], "awardedTie" | "correctedToTie">> = {
  award: "awardedTie",
  correction: "correctedToTie",
};

/** The kinds of line whose `round` is a number of rounds. */
const COUNTS: Note["kind"][] = ["rounds_set", "format_changed"];

export function noteText(tournament: TournamentView, note: Note): string {
  const { origin, takenBack } = originOf(tournament.record, note);
  const told = decisionText(tournament, origin);
  const whole = origin === note ? told : (takenBack ? t.undid : t.redid)(told);
  const voided = note.voided.map((match) => match + 1);
  return voided.length ? `${whole}, ${t.voided(voided)}` : whole;
}

function decisionText(tournament: TournamentView, note: Note): string {
  const cup = tournament.cups[note.cup ?? -1];
  const decidedByLot = ["match_lot", "final_lot", "podium_lot"].includes(note.kind);
  const entries = decidedByLot ? (note.lot?.order ?? []) : note.entries;
  const names = entryNames(tournament, entries);
  const where = [
    cup && cupName(cup),
    cup && note.round !== null && !COUNTS.includes(note.kind) && roundName(cup, note.round),
    note.match !== null && terms.match(note.match + 1),
  ];
  const venue = note.text === "online" ? terms.venueOnline : terms.venueTable;
  const text = note.kind === "moved" ? terms.table(Number(note.text)) : note.text;
  const undone = tournament.record[note.undoes ?? -1];
  const ifNobody = RESULTS[note.kind];
  const reseeds = note.kind === "swap" || note.kind === "redraw";
  const what = [
    ifNobody ? (names ? t.wins(names) : t[ifNobody]) : reseeds && names ? t.bye(names) : names,
    note.kind === "rounds_set" && roundCount(note.round ?? 0),
    note.kind === "format_changed" && cup && formatName({ format: cup.format, rounds: note.round }),
    note.repeats > 0 && t.repeats(note.repeats),
    note.seconds !== null && `${note.seconds} s`,
    note.kind === "venue" ? venue.toLowerCase() : text,
    undone && undone.kind !== "undo" && t.takesBack(noteKinds[undone.kind].toLowerCase()),
  ];
  const [context, details] = [where.filter(Boolean).join(" · "), what.filter(Boolean).join(", ")];
  const inRoom = note.seconds === null ? t.movePutBack : t.timeUndone;
  const ifTied = !note.entries.length && TIES[note.kind];
  const kind = undoesInRoom(note) ? inRoom : ifTied ? t[ifTied] : noteKinds[note.kind];
  // Polish goes on in lower case after a colon.
  const told = context && language.value === "pl" ? kind.toLowerCase() : kind;
  return `${context && `${context}: `}${told}${details && ` – ${details}`}`;
}

/** Who made a ruling, why, and with what phrase from the hall. */
export function bylineOf({ kind, signature: { role, name, reason }, lot }: Note): string {
  const needsNoReason = kind === "result" || kind === "time_out";
  const facts = [
    name ? `${name} (${roles[role]})` : roles[role],
    reason && !(needsNoReason && reason === "other") && reasons[reason],
    lot?.phrase && t.phrase(lot.phrase),
  ];
  return facts.filter(Boolean).join(" · ");
}
