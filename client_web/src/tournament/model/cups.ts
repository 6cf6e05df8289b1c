/** Questions about a tournament's cups, answered from the server's view. */

import { byName } from "../../language";
import type { CupView, TournamentView } from "../../net/wire";
import { playersOf } from "./matches";

export interface CupProps {
  tournament: TournamentView;
  cup: CupView;
}

/** The cups that have not been removed. A removed one stays in `cups`, so that ids stay indexes. */
export function existingCups({ cups }: TournamentView): CupView[] {
  return cups.filter(({ status }) => status !== "removed");
}

export function drawnCups(tournament: TournamentView): CupView[] {
  return existingCups(tournament).filter(({ status }) => status !== "entries");
}

export function undrawnCups({ cups }: TournamentView): CupView[] {
  return cups.filter(({ status }) => status === "entries");
}

/** A cup that ends during a break keeps the flag, but has nothing left to wait for. */
export function cupsOnBreak({ cups }: TournamentView): CupView[] {
  return cups.filter(({ on_break, status }) => on_break && status !== "finished");
}

export function entrantsOf(tournament: TournamentView, cup: CupView) {
  const entries = tournament.entries.map((entry, id) => ({ ...entry, id }));
  return entries.filter(({ cups }) => cups.includes(cup.id)).sort(byName);
}

/** The rows of the standings that are on the podium, best first. */
export function podiumOf({ standings, podium }: CupView): { entry: number; rank: number }[] {
  return standings.flatMap(({ entry, rank }) =>
    rank !== null && podium.includes(entry) ? { entry, rank } : [],
  );
}

/** The entries that have a match or a row of the standings in a cup. */
export function drawnInto(cup: CupView): Set<number> {
  return new Set([...cup.matches.flatMap(playersOf), ...cup.scores.map(({ entry }) => entry)]);
}
