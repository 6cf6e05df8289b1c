import type { MatchView, TournamentView } from "../net/wire";
import { type CupMatch, tableOf } from "../tournament/model/matches";
import { cupName, entryName, entryNames, pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { t } from "./texts";

/** Whether its game is on a shared device that is offline, or was revoked. */
export function isStranded({ devices }: TournamentView, { device }: MatchView): boolean {
  return devices.some(({ table, online }) => table === device?.table && !online);
}

/** Why a match stands still until a judge comes: a call, a dead device, a dispute or a time-out. */
export function urgentMatter(tournament: TournamentView, match: MatchView) {
  const { calling, table } = match;
  if (calling.length) return t.calling(entryNames(tournament, calling));
  if (isStranded(tournament, match)) return t.stranded;
  if (table?.disputed) return t.disputed;
  return table?.overtime ? t.overtime(entryName(tournament, table.mover)) : null;
}

/** Where the judge finds a match. */
export function whereText(tournament: TournamentView, { cup, match }: CupMatch): string {
  const table = tableOf(match);
  const place = table ? terms.table(table) : terms.match(match.id + 1);
  return `${cupName(cup)} · ${place} · ${pairName(tournament, cup, match)}`;
}
