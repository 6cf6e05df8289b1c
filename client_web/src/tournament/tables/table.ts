/** A match at a real table: who starts, whose turn it is, and the reported results. */

import type { MatchView, ReportResultCommand, TableView, TournamentView } from "../../net/wire";
import { type CupMatch, playersOf } from "../model/matches";
import { entryName } from "../model/names";
import { terms } from "../model/terms";
import { t } from "./texts";

export function resultName(tournament: TournamentView, winner: number | null): string {
  return winner === null ? terms.tie : t.winnerIs(entryName(tournament, winner));
}

export function startText(tournament: TournamentView, { first, youngest }: TableView): string {
  return (youngest ? t.youngestStarts : t.starts)(entryName(tournament, first));
}

export function isDisputed({ claims }: TableView): boolean {
  return new Set(claims.map(({ winner }) => winner)).size > 1;
}

export function reportCommand(
  { cup, match }: CupMatch,
  winner: number | null,
): ReportResultCommand {
  return { type: "report_result", cup: cup.id, match: match.id, attempt: match.attempt, winner };
}

/** The entry that plays the given turn at a real table. */
export function moverAt(match: MatchView, turn: number): number {
  return (
    playersOf(match).find((entry) => (entry === match.table?.first) === (turn % 2 === 1)) ?? -1
  );
}
