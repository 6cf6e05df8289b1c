/** What a player is told to do next, in the cases that only a knockout has. */

import type { CupView, Side, TournamentView } from "../../net/wire";
import { playersOf } from "../model/matches";
import { pairName } from "../model/names";
import { t } from "./texts";

/** For a finalist who has played all of their matches. Null for anybody else. */
export function stepAwaitingStandings(cup: CupView, entry: number): string | null {
  if (!cup.standings.some((row) => row.entry === entry)) return null;
  return cup.status === "tied" ? t.tied : t.awaitFinal;
}

/** Names the match whose winner will be the opponent. Null if the opponent is known. */
export function stepAwaitingWinner(
  tournament: TournamentView,
  cup: CupView,
  opponent: Side,
): string | null {
  const feeder = opponent.entry === null ? cup.matches[opponent.feeder ?? -1] : undefined;
  if (!feeder) return null;
  const known = playersOf(feeder).length === 2;
  return t.awaitWinner(`${feeder.id + 1}${known ? ` (${pairName(tournament, cup, feeder)})` : ""}`);
}
