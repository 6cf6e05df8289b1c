import type { MatchView, TournamentView } from "../net/wire";
import type { CupMatch } from "../tournament/model/matches";
import { cupName, entryName, pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { t } from "./texts";

/** Why a match stands still until a judge comes: a call, a dispute or a time-out. */
export function urgentMatter(tournament: TournamentView, { calling, table }: MatchView) {
  if (calling.length) return t.calling(calling.map((n) => entryName(tournament, n)).join(", "));
  if (table?.disputed) return t.disputed;
  return table?.overtime ? t.overtime(entryName(tournament, table.mover)) : null;
}

/** Where the judge finds a match. */
export function whereText(tournament: TournamentView, { cup, match }: CupMatch): string {
  const place = match.table ? terms.table(match.table.number) : terms.match(match.id + 1);
  return `${cupName(cup)} · ${place} · ${pairName(tournament, cup, match)}`;
}
