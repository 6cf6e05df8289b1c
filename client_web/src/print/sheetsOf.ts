import type { TournamentView } from "../net/wire";
import { existingCups } from "../tournament/model/cups";
import { sheets } from "./texts";

/** The printouts that the tournament's formats have, each with its name. */
export function sheetsOf(tournament: TournamentView): [sheet: string, name: string][] {
  const knockouts = existingCups(tournament).map(({ format }) => format === "knockout");
  const has: Record<string, boolean> = {
    bracket: knockouts.includes(true),
    cross: knockouts.includes(false),
  };
  return Object.entries(sheets).filter(([sheet]) => has[sheet] ?? true);
}
