/** A match at a real table: who starts, whose turn it is, and the reported results. */
import type { Command, Match, Table, Tournament } from "../../net/protocol";
import { type CupMatch, playersOf } from "../model/matches";
import { entryName } from "../model/names";
import { terms } from "../model/terms";
import { t } from "./texts";

export function resultName(tournament: Tournament, winner: number | null): string {
  return winner === null ? terms.tie : t.winnerIs(entryName(tournament, winner));
}

export function startText(tournament: Tournament, { first, youngest }: Table): string {
  return (youngest ? t.youngestStarts : t.starts)(entryName(tournament, first));
}

export function isDisputed({ claims }: Table): boolean {
  return new Set(claims.map(({ winner }) => winner)).size > 1;
}

export function reportCommand({ cup, match }: CupMatch, winner: number | null): Command {
  return { type: "report_result", cup: cup.id, match: match.id, attempt: match.attempt, winner };
}

/** The entry that plays the given turn at a real table. */
export function moverAt(match: Match, turn: number): number {
  return (
    playersOf(match).find((entry) => (entry === match.table?.first) === (turn % 2 === 1)) ?? -1
  );
}
