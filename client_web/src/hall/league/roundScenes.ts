import type { CupView, TournamentView } from "../../net/wire";
import { currentRound, idleIn } from "../../tournament/league/round";
import { tableOf, winnerOf } from "../../tournament/model/matches";
import { cupName, entryName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { pointsIn, pointsText } from "../../tournament/model/standings";
import type { Scene } from "../frame/scene";
import type { Size } from "../frame/size";
import { type Item, listScenes } from "../standings/listScenes";
import { t } from "../texts";

/** The pairs of the round in play, with their tables and results, and who has no match in it. */
export function roundScenes(tournament: TournamentView, cup: CupView, size: Size): Scene[] {
  if (cup.status !== "running") return [];
  const round = currentRound(cup);
  const pairs = cup.matches
    .filter((match) => match.round === round)
    .map(
      (match): Item => ({
        key: match.id,
        // No match's number: it would be taken for a table's.
        label: tableOf(match) ?? "",
        caption: tableOf(match) ? t.table : "",
        names: match.sides.map(({ entry }) => {
          const points = pointsIn(cup, match, entry);
          const mark = entry === winnerOf(match) ? "✓" : "";
          return {
            name: entryName(tournament, entry),
            value: points === null ? mark : pointsText(points),
          };
        }),
      }),
    );
  const idle = idleIn(cup, round).flatMap(({ why, entries }) =>
    entries.map((entry) => ({
      key: `idle ${entry}`,
      label: "",
      names: [{ name: entryName(tournament, entry), value: "" }],
      details: why,
    })),
  );
  const title = `${cupName(cup)} · ${roundName(cup, round)}`;
  const items = [...pairs, ...idle];
  return listScenes({ kind: "round", key: `round ${cup.id}`, title, items }, size);
}
