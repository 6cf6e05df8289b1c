/** The standings' parts, put into words for screens and paper alike. */
import type { CupView, TournamentView } from "../../net/wire";
import type { Row } from "../model/standings";
import { t, tieBreakHeads, tieBreakNames } from "./texts";

/** Why a row plays no more, or "". */
export function rowRemark({ entries }: TournamentView, { id }: CupView, row: Row): string {
  const entry = entries[row.entry];
  if (!entry?.left.includes(id)) return "";
  const why = entry.disqualified.includes(id) ? t.disqualified : t.left;
  return row.struck_out ? `${why}, ${t.struckOut}` : why;
}

/** What orders those with equal points, which also spells out the columns' heads. */
export function orderOfEquals({ tie_breaks }: CupView): string {
  const list = tie_breaks.map((name) => `${tieBreakNames[name]} (${tieBreakHeads[name]})`);
  return list.length ? t.inOrder(list.join(", ")) : t.sharedPlaces;
}
