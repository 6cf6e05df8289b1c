/** A match at a real table: who starts, and the reported results. */

import type { ReportResultCommand, TableView, TournamentView } from "../../net/wire";
import type { CupMatch } from "../model/matches";
import { entryName } from "../model/names";
import { terms } from "../model/terms";
import { t } from "./texts";

export function resultName(tournament: TournamentView, winner: number | null): string {
  return winner === null ? terms.tie : t.winnerIs(entryName(tournament, winner));
}

export function startText(tournament: TournamentView, { first, youngest }: TableView): string {
  return (youngest ? t.youngestStarts : t.starts)(entryName(tournament, first));
}

export function reportCommand(
  { cup, match }: CupMatch,
  winner: number | null,
): ReportResultCommand {
  return { type: "report_result", cup: cup.id, match: match.id, attempt: match.attempt, winner };
}
