import type { CupView, TournamentView } from "../../net/wire";
import { BracketPart } from "../../tournament/knockout/BracketPart";
import { finalMatches } from "../../tournament/knockout/final";
import { currentParts, type Part } from "../../tournament/knockout/parts";
import { t as knockoutTerms } from "../../tournament/knockout/texts";
import { cupName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { hasLongNames, pageLabel, type Scene } from "../frame/scene";
import { howManyFit, type Size } from "../frame/size";
import { Final } from "./Final";

/** A pairing is taller where a name may need more lines: in a narrow column, or for its length. */
const PAIRING = { width: 14.5, height: 3.3, tall: 4.3, narrow: 16 };
const HEADING_HEIGHT = 1.2;
/** The final's scene once its players are known, and one for each current part of the bracket. */
export function bracketScenes(
  tournament: TournamentView,
  cup: CupView,
  { width, height }: Size,
): Scene[] {
  const columns = Math.max(3, howManyFit(width, PAIRING.width));
  const tall = width / columns < PAIRING.narrow || hasLongNames(tournament);
  const rows = Math.max(
    3,
    howManyFit(height - HEADING_HEIGHT, tall ? PAIRING.tall : PAIRING.height),
  );
  const finals = finalMatches(cup);
  const beforeFinal = (part: Part) => [...part.rows.keys()].some(({ stage }) => stage !== "final");
  const parts = currentParts(cup, { rows, columns }).filter((part) => !finals || beforeFinal(part));
  const scenes = parts.map(
    (part, n): Scene => ({
      kind: "bracket",
      key: `bracket ${cup.id} ${n}`,
      title: `${cupName(cup)} · ${part.label || knockoutTerms.bracket}`,
      page: pageLabel(n, parts),
      body: <BracketPart tournament={tournament} cup={cup} part={part} />,
    }),
  );
  if (finals) {
    scenes.unshift({
      kind: "final",
      key: `final ${cup.id}`,
      title: `${cupName(cup)} · ${roundName(cup, finals[0]?.round ?? 0)}`,
      body: <Final tournament={tournament} cup={cup} matches={finals} />,
    });
  }
  return scenes;
}
