/** What can be undone, and how each is asked about, sent and put into words. */
import type { CupView, Note, TournamentView } from "../../net/wire";
import { undoneLines } from "../../tournament/model/lines";
import { playersOf } from "../../tournament/model/matches";
import { cupName, entryName, entryNames, pairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { noteText } from "../../tournament/record/noteText";
import { wordsFor } from "../formatWords";
import { outcomeText } from "../results";
import { effects, obstacles } from "./texts";

/** An undoing's command, without its reason and the matches that it voids. */
export type Target =
  | { type: "undo"; line: number }
  | { type: "undo_result"; cup: number; match: number }
  | { type: "reinstate"; cup: number; entry: number };

export function previewOf(target: Target) {
  if (target.type === "undo") return { ...target, type: "preview_undo" } as const;
  if (target.type === "reinstate") return { ...target, type: "preview_reinstate" } as const;
  return { ...target, type: "preview_undo_result" } as const;
}

/** The cup, the match and the players that the target concerns, where it has them. */
export function scopeOf(tournament: TournamentView, target: Target) {
  const about = target.type === "undo" ? tournament.record[target.line] : target;
  const cup: CupView | undefined = tournament.cups[about?.cup ?? -1];
  const match = about && "match" in about ? cup?.matches[about.match ?? -1] : undefined;
  const named = about && "entries" in about ? about.entries : [];
  const players = "entry" in target ? [target.entry] : match ? playersOf(match) : named;
  return { cup, match, players };
}

/** What is being undone. */
export function subjectOf(tournament: TournamentView, target: Target): string {
  const { cup, match } = scopeOf(tournament, target);
  const note = target.type === "undo" && tournament.record[target.line];
  if (note) return noteText(tournament, note);
  if (!cup) return "";
  if (target.type === "reinstate")
    return `${entryName(tournament, target.entry)} · ${cupName(cup)}`;
  if (!match) return "";
  // An unfinished match has only a drawn game to undo.
  const result = outcomeText(tournament, match) || terms.tie;
  return `${cupName(cup)} · ${terms.match(match.id + 1)}: ${result}`;
}

/** The players of the target's match, since a line of the record gives only its number. */
export function pairOf(tournament: TournamentView, target: Target): string {
  const { cup, match } = scopeOf(tournament, target);
  return cup && match ? pairName(tournament, cup, match) : "";
}

const EFFECTS: Partial<Record<Note["kind"], keyof typeof effects | "back">> = {
  result: "undecided",
  time_out: "undecided",
  dispute: "undecided",
  award: "undecided",
  walkover: "undecided",
  correction: "oldResult",
  withdrawal: "back",
  disqualification: "back",
  round_started: "roundWaits",
  redraw: "oldPairs",
  swap: "oldPairs",
  late_entry: "oldPairs",
};

export function kindOfEffect({ record }: TournamentView, target: Target) {
  if (target.type === "reinstate") return "back";
  const kind = target.type === "undo" ? record[target.line]?.kind : "result";
  return (kind && EFFECTS[kind]) ?? "asBefore";
}

export function effectOf(tournament: TournamentView, target: Target): string {
  const effect = kindOfEffect(tournament, target);
  const { cup, match } = scopeOf(tournament, target);
  if (effect === "back") return cup ? wordsFor(cup).back : effects.asBefore;
  const online = match?.games.at(-1)?.room;
  return effects[effect === "undecided" && online ? "afresh" : effect];
}

/** The likeliest cause, once the server has said that the undoing is not possible. */
export function obstacleTo(tournament: TournamentView, target: Target): string {
  const { cup, players } = scopeOf(tournament, target);
  if (cup?.reseeding) return obstacles.reseeding;
  if (target.type === "undo") {
    return undoneLines(tournament.record).has(target.line) ? obstacles.undone : obstacles.later;
  }
  const gone = players.filter((entry) => tournament.entries[entry]?.left.includes(target.cup));
  if (target.type === "reinstate") return gone.length ? obstacles.later : obstacles.undone;
  const names = entryNames(tournament, gone);
  return gone.length ? obstacles.left(names) : obstacles.later;
}
