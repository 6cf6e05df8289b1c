/** What a player is told to do next, in the cases that only a knockout has. */

import type { CupView, Side, TournamentView } from "../../net/wire";
import { playersOf } from "../model/matches";
import { pairName } from "../model/names";
import { terms } from "../model/terms";
import { t } from "./texts";

/** For a player with no match left: a finalist waits for the other results, and the rest are out. */
export function stepWithoutMatch(cup: CupView, entry: number): string {
  const inFinal = cup.matches.some(
    (match) => match.stage === "final" && playersOf(match).includes(entry),
  );
  return inFinal ? (cup.status === "tied" ? t.tied : t.awaitFinal) : terms.out;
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
