/** Questions about a tournament's cups, answered from the server's view. */

import { byName } from "../../language";
import type { Cup, Tournament } from "../../net/protocol";
import { playersOf } from "./matches";

/** The cups that have not been removed. A removed one stays in `cups`, so that ids stay indexes. */
export function existingCups({ cups }: Tournament): Cup[] {
  return cups.filter(({ status }) => status !== "removed");
}

export function drawnCups(tournament: Tournament): Cup[] {
  return existingCups(tournament).filter(({ status }) => status !== "entries");
}

export function entrantsOf(tournament: Tournament, cup: Cup) {
  const entries = tournament.entries.map((entry, id) => ({ ...entry, id }));
  return entries.filter(({ cups }) => cups.includes(cup.id)).sort(byName);
}

export function takesEntries({ entries_open, cups }: Tournament): boolean {
  return entries_open && cups.some(({ status }) => status === "entries");
}

/** The entries that appear in a cup's matches. */
export function drawnInto(cup: Cup): Set<number> {
  return new Set(cup.matches.flatMap(playersOf));
}
