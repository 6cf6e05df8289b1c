/** A match's results, as a judge reads and chooses them. */
import type { MatchView, TournamentView } from "../net/wire";
import { type CupMatch, tieStands, winnerOf } from "../tournament/model/matches";
import { resultName } from "../tournament/tables/table";
import { t } from "./texts";

/** Whether the match itself can end in a tie, and not only one of its games. */
export function canEndTied({ cup, match }: CupMatch): boolean {
  return cup.can_tie && tieStands(match);
}

/** Empty until the match has finished. */
export function outcomeText(tournament: TournamentView, match: MatchView): string {
  if (!match.outcome) return "";
  if (match.outcome.type === "double_walkover") return t.nobodyCame;
  return resultName(tournament, winnerOf(match));
}
