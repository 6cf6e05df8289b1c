/** The standings' parts, put into words for screens and paper alike. */
import type { CupView, Team, TournamentView } from "../../net/wire";
import { existingCups } from "../model/cups";
import { entryName } from "../model/names";
import type { Row } from "../model/standings";
import { t, tieBreakHeads, tieBreakNames } from "./texts";

/** Why a row plays no more, or "". */
export function rowRemark(tournament: TournamentView, cup: CupView, row: Row): string {
  const why = whyLeft(tournament, cup, row.entry);
  return why && row.struck_out ? `${why}, ${t.struckOut}` : why;
}

/** What orders those with equal points, which also spells out the columns' heads. */
export function orderOfEquals({ tie_breaks }: CupView): string {
  const list = tie_breaks.map((name) => `${tieBreakNames[name]} (${tieBreakHeads[name]})`);
  return list.length ? t.inOrder(list.join(", ")) : t.sharedPlaces;
}

export function teamTableIsFinal(tournament: TournamentView): boolean {
  return existingCups(tournament).every(({ status }) => status === "finished");
}

export function teamRule(tournament: TournamentView): string {
  const rule = t.teamRule(tournament.teams.best);
  return teamTableIsFinal(tournament) ? rule : `${t.finishedOnly} ${rule}`;
}

/** Whose places a team adds up, each with the points of every cup: "Ola Nowak (10 + 6)". */
export function memberNames(tournament: TournamentView, { members }: Team): string[] {
  return [...new Set(members.map(({ entry }) => entry))].map((entry) => {
    const points = members.flatMap((each) => (each.entry === entry ? each.points : []));
    return `${entryName(tournament, entry)}\u00a0(${points.join("\u00a0+\u00a0")})`;
  });
}

/** Why somebody has left a cup, or "" if they have not. */
export function whyLeft({ entries }: TournamentView, { id }: CupView, entry: number): string {
  if (!entries[entry]?.left.includes(id)) return "";
  return entries[entry].disqualified.includes(id) ? t.disqualified : t.left;
}
